// These functions run in the page, so each stands alone.

/**
 * Drags and zooms the map by its own input events, one step a frame: from the whole hall in to `closest`
 * over `target` and out again, circling all the while. A mouse button must be down at `grip`.
 * Returns the camera of each frame.
 */
export async function tourMap({ frames, grip, target, closest }) {
  const map = document.querySelector("[data-testid=seat-map]");
  const surface = map.querySelector("[role=img]");
  const { left, top, width, height } = map.getBoundingClientRect();
  const camera = () => map.dataset.camera.split(" ").map(Number);
  const [widest, x0, y0] = camera();
  const middle = { x: (width / 2 - x0) / widest, y: (height / 2 - y0) / widest };
  const at = { clientX: grip.x, clientY: grip.y, bubbles: true, cancelable: true };
  const cameras = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    console.timeStamp("frame");
    const depth = 1 - Math.abs((2 * frame) / frames - 1);
    const wanted = widest * (closest / widest) ** depth;
    const deltaY = Math.log(camera()[0] / wanted) / 0.002;
    surface.dispatchEvent(new WheelEvent("wheel", { ...at, clientX: left, clientY: top, deltaY }));
    const [scale, x, y] = camera();
    const near = 1 - widest / scale;
    at.clientX +=
      width / 2 + 60 * Math.sin(frame / 12) - (middle.x + (target.x - middle.x) * near) * scale - x;
    at.clientY +=
      height / 2 + 60 * Math.cos(frame / 12) - (middle.y + (target.y - middle.y) * near) * scale - y;
    surface.dispatchEvent(new PointerEvent("pointermove", { ...at, pointerId: 1, pointerType: "mouse" }));
    cameras.push(camera());
  }
  return { cameras, width, height };
}

/** The baseline: one arc and one fill for each seat in view, and its number when near. Nothing else. */
export async function tourNaively({ cameras, width, height, seats }) {
  const ratio = Math.min(devicePixelRatio, 2);
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: width * ratio, height: height * ratio });
  canvas.style.width = `${width}px`;
  const context = canvas.getContext("2d");
  const places = JSON.parse(seats);
  for (const [scale, left, top] of cameras) {
    await new Promise(requestAnimationFrame);
    console.timeStamp("frame");
    context.reset();
    context.scale(ratio, ratio);
    context.textAlign = "center";
    for (const seat of places) {
      const [x, y, radius] = [seat.x * scale + left, seat.y * scale + top, seat.radius * scale];
      if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
      context.fillStyle = ["#473978", "#356aa8", "#45a2a1", "#8fba7c", "#ebbf55"][seat.band % 5];
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      if (radius < 8.5) continue;
      context.fillStyle = "#fff";
      context.fillText(seat.label, x, y + 4);
    }
  }
}
