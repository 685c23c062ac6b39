package store_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/store"
)

func TestAURLIsDescribedOrRefusedWithoutItsPassword(t *testing.T) {
	for url, want := range map[string]string{
		"postgres://ada:hunter2@db:5433/games":            "PostgreSQL database games at db:5433",
		" PostgreSQL://ada:hunter2%40@db:5432/games\r\n":  "PostgreSQL database games at db:5432",
		"postgres://db:5432/games?password=hunter2":       "PostgreSQL database games at db:5432",
		"mysql://ada:hunter2@db/games":                    "not a PostgreSQL URL",
		"host=db password=hunter2":                        "not a PostgreSQL URL",
		"postgres://ada:x@hunter2@db/games":               "write @ as %40",
		"postgres://ada:12/hunter2@db/games":              "write @ as %40",
		"postgres://ada:%hunter2@db/games":                "write @ as %40",
		"postgres://ada:hunter2/games":                    "port",
		"postgres://ada:hunter2@db:port/games":            "port",
		"postgres://db/games?password=hunter2&sslmode=no": "sslmode",
		"postgres://ada:hunter2@db/?pool_max_conns=0":     "pool_max_conns must be",
	} {
		said := fmt.Sprint(store.DescribeURL(url))
		assert.Contains(t, said, want, url)
		assert.NotContains(t, said, "hunter2", url)
	}
}

func FuzzDescribeURL(f *testing.F) {
	for _, around := range []string{"", "@", "/", "?", "#", "%", ":", " ", ",", "\n", "["} {
		f.Add(around, around)
	}
	f.Fuzz(func(t *testing.T, before, after string) {
		said := fmt.Sprint(store.DescribeURL("postgres://ada:" + before + "hunter2" + after + "@db/games"))
		assert.NotContains(t, strings.ToLower(said), "hunter2")
	})
}
