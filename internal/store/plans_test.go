package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/store"
)

// growing are the tables that grow with play.
const growing = `(tables|entries|members|reader|ratings|results|players|player_keys|tournament\w*)\b`

var (
	// statementPattern finds the statements that are written out whole.
	statementPattern = regexp.MustCompile("`(\\s*(?:SELECT|INSERT|UPDATE|DELETE|WITH)\\b[^`]*)`[,)]")
	parameterPattern = regexp.MustCompile(`\$\d`)
	readsGrowing     = regexp.MustCompile(`(?s)^"[\w ]*Scan".*Relation Name: "` + growing)
)

// statements are all that a database is sent, which leaves out the files that are named after the other.
func statements(t *testing.T, other string) (all []string) {
	for _, file := range must(filepath.Glob("*.go"))(t) {
		if !strings.HasSuffix(file, "_test.go") && !strings.HasPrefix(file, other) {
			source := store.SharedClauses.Replace(string(must(os.ReadFile(file))(t)))
			for _, found := range statementPattern.FindAllStringSubmatch(source, -1) {
				all = append(all, found[1])
			}
		}
	}
	require.Greater(t, len(all), 40, "the statements were not found")
	return all
}

func parameters(statement string) (n int) {
	for _, parameter := range parameterPattern.FindAllString(statement, -1) {
		n = max(n, int(parameter[1]-'0'))
	}
	return n
}

// Nothing runs ANALYZE, so a plan is the same in an empty database as in a full one.
func TestEveryStatementUsesAnIndexOnSQLite(t *testing.T) {
	_, path := open(t)
	db := execOutside(t, "sqlite", path, `SELECT 1`)
	explain := func(statement string) {
		plan := must(db.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+statement, make([]any, parameters(statement))...))(t)
		defer plan.Close()
		for step := ""; plan.Next(); {
			require.NoError(t, plan.Scan(new(int), new(int), new(int), &step))
			assert.NotRegexp(t, `^SCAN `+growing+`|AUTOMATIC`, step, statement)
		}
		require.NoError(t, plan.Err())
	}
	for _, statement := range statements(t, "postgres") {
		explain(statement)
	}
}

// It explains the plan that a connection keeps, as it is made in an empty database with the arcade's settings.
func TestEveryStatementUsesAnIndexOnPostgres(t *testing.T) {
	url := postgres.Database(t)
	openPostgres(t, url, false)
	url += "&plan_cache_mode=force_generic_plan&default_query_exec_mode=simple_protocol"
	db := execOutside(t, "pgx", url, store.SessionSettings)
	db.SetMaxOpenConns(1)
	for i, statement := range statements(t, "sqlite") {
		_, err := db.ExecContext(t.Context(), fmt.Sprintf(`PREPARE s%d AS %s`, i, statement))
		require.NoError(t, err, statement)
		explain := fmt.Sprintf(`EXPLAIN (FORMAT YAML) EXECUTE s%d`, i)
		if n := parameters(statement); n > 0 {
			explain += "(NULL" + strings.Repeat(", NULL", n-1) + ")"
		}
		var plan string
		require.NoError(t, db.QueryRowContext(t.Context(), explain).Scan(&plan), statement)
		for step := range strings.SplitSeq(plan, "Node Type: ") {
			if readsGrowing.MatchString(step) {
				assert.Regexp(t, `(Index|Recheck) Cond`, step, statement)
			}
		}
	}
}
