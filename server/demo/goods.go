package demo

import (
	"context"
	"embed"
	"encoding/json"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/products/merchandise"
	"parkett/server/products/supplements"
)

//go:embed goods
var goodsFiles embed.FS

// addGoods adds the supplementary items and the merchandise.
func (s *seeder) addGoods(ctx context.Context) error {
	var all struct {
		External    []string
		Supplements []supplements.Content
		Merchandise []struct {
			merchandise.Content
			Picture string
		}
	}
	encoded, err := goodsFiles.ReadFile("goods/goods.json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(encoded, &all); err != nil {
		return err
	}
	for _, slug := range all.External {
		var id int64
		if err := s.tx.QueryRow(ctx, "SELECT id FROM events WHERE slug = $1", slug).Scan(&id); err != nil {
			return err
		}
		if err := supplements.SetExternal(ctx, s.tx, id, true); err != nil {
			return err
		}
	}
	for _, item := range all.Supplements {
		if _, err := supplements.Add(ctx, s.tx, item); err != nil {
			return err
		}
	}
	for _, item := range all.Merchandise {
		if err := addWare(ctx, s.tx, item.Content, item.Picture); err != nil {
			return err
		}
	}
	return nil
}

func addWare(ctx context.Context, tx *db.Tx, item merchandise.Content, picture string) error {
	drawing, err := goodsFiles.ReadFile("goods/" + picture + ".svg")
	if err != nil {
		return err
	}
	if item.PictureHash, err = catalogue.SavePicture(ctx, tx, "image/svg+xml", drawing); err != nil {
		return err
	}
	_, err = merchandise.Add(ctx, tx, item)
	return err
}
