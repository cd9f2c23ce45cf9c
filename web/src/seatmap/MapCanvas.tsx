import type { Layer as KonvaLayer } from "konva/lib/Layer";
import "konva/lib/Shape";
import { memo, useLayoutEffect, useRef } from "react";
import { Layer, Shape, Stage } from "react-konva/lib/ReactKonvaCore";
import { type Easel, LAYERS, type LayerName } from "./easel";
import styles from "./SeatMap.module.css";

interface Props {
  scene: Easel;
  width: number;
  height: number;
  devicePixelRatio: number;
}

/** A third pixel in each direction more than doubles the painting for little that the eye can see. */
const HIGHEST_RATIO = 2;
/** Device pixels in one layer: well under what iOS allows a canvas. */
const MOST_PIXELS = 8_000_000;

/** The Konva stage: one layer and one shape for each of the scene's layers, whatever the hall's size. */
export const MapCanvas = memo(function MapCanvas({ scene, width, height, devicePixelRatio }: Props) {
  const layers = useRef<Partial<Record<LayerName, KonvaLayer | null>>>({});
  const ratio = Math.min(devicePixelRatio, HIGHEST_RATIO, Math.sqrt(MOST_PIXELS / (width * height)));

  useLayoutEffect(() => {
    const container = layers.current.hall?.getStage().container();
    return container && scene.attach(container, (name) => layers.current[name]?.drawScene());
  }, [scene]);

  useLayoutEffect(() => {
    for (const name of LAYERS) layers.current[name]?.getCanvas().setPixelRatio(ratio);
    scene.invalidate(...LAYERS);
  }, [scene, ratio]);

  return (
    <Stage className={styles.stage} width={width} height={height} listening={false}>
      {LAYERS.map((name) => (
        <Layer
          key={name}
          listening={false}
          clearBeforeDraw={name !== "seats"}
          ref={(layer) => {
            layers.current[name] = layer;
          }}
        >
          <Shape
            perfectDrawEnabled={false}
            sceneFunc={(context) => scene.paint(name, context._context, context.canvas.pixelRatio)}
          />
        </Layer>
      ))}
    </Stage>
  );
});
