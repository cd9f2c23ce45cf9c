package catalogue

import (
	"context"

	"parkett/server/platform/cache"
	"parkett/server/platform/i18n"
)

const mostLists = 200

// shared lets everyone who asks the same in the same language within a second have one answer.
func shared[Query comparable, List any](list func(context.Context, Query) (List, error)) func(context.Context, Query) (List, error) {
	type key struct {
		query    Query
		language string
	}
	lists := cache.New(freshness, mostLists, func(ctx context.Context, k key) (List, error) {
		return list(i18n.With(ctx, k.language), k.query)
	})
	return func(ctx context.Context, query Query) (List, error) {
		return lists.Get(ctx, key{query, i18n.From(ctx)})
	}
}
