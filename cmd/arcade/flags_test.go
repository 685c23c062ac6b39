package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

func TestEveryFlagIsAVariable(t *testing.T) {
	t.Parallel()
	help := succeed(t, arcade(t, "serve", "--help"))
	flags := regexp.MustCompile(`(?m)^ {6}--([a-z-]+)`).FindAllStringSubmatch(help, -1)
	require.Greater(t, len(flags), 10)
	for _, flag := range flags {
		if flag[1] != "version" {
			assert.Contains(t, help, "($ARCADE_"+strings.ToUpper(strings.ReplaceAll(flag[1], "-", "_"))+")")
		}
	}
}

func TestVariablesAreReadAsFilesOfThemAreWritten(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	serve := arcade(t, "serve", "--listen", "127.0.0.1:0")
	serve.Env = append(serve.Env, "ARCADE_LISTEN=a flag wins", "ARCADE_DATA="+data+"\r",
		"ARCADE_PUBLIC_HOST= play.example.com:22",
		"ARCADE_MAX_TABLES=1 ", "ARCADE_MAX_RATE=", "ARCADE_WORDS=", "ARCADE_HOST_KEY= ", "ARCADE_VERSION=1.2.3")
	server := arcadetest.Start(t, serve)
	assert.Contains(t, server.Output.String(), "  ssh play.example.com\n")
	assert.Contains(t, server.Output.String(), data+"\n")
	ada := server.Dial(t, "ada")
	ada.Must("new chess")
	assert.Contains(t, ada.Run("new chess").Stderr, "the limit")
}

func TestABadVariableIsNamed(t *testing.T) {
	t.Parallel()
	for name, value := range map[string]string{
		"ARCADE_MAX_RATE":   "-1",
		"ARCADE_MAX_TABLES": "ten",
		"ARCADE_LOG_LEVEL":  "loud",
	} {
		serve := arcade(t, "serve", "--listen", "127.0.0.1:0")
		serve.Env = append(serve.Env, name+"="+value)
		assert.Contains(t, errorLine(t, serve, 2), name+`="`+value+`"`)
	}
}

func TestABlankAccessVariableIsRefused(t *testing.T) {
	t.Parallel()
	for name, flag := range map[string]string{"ARCADE_ALLOW": "--allow", "ARCADE_MEMBERS_ONLY": "--members-only"} {
		serve := arcade(t, "serve", "--listen", "127.0.0.1:0")
		serve.Env = append(serve.Env, name+"=")
		result := finish(t, serve)
		assert.Positive(t, result.Status)
		assert.Contains(t, result.Stderr, flag)
	}
}

func TestTheLastOfARepeatedFlagCountsWithAWarning(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	serve := arcade(t, "serve", "--log-format", "json", "--listen", "nonsense", "--listen=127.0.0.1:0",
		"--data", t.TempDir(), "--data", data, "--webhook", "s3cret", "--webhook", "s3cret", "--webhook", "",
		"--trusted-proxy", "10.0.0.1", "--trusted-proxy", "10.0.0.2", "--max-rate", "5")
	serve.Env = append(serve.Env, "ARCADE_MAX_RATE=6")

	output := arcadetest.Start(t, serve).Output.String()

	for _, flag := range []string{"--listen", "--data", "--webhook"} {
		assert.Contains(t, output, `"level":"WARN","msg":"`+flag+" was given more than once")
	}
	assert.Equal(t, 3, strings.Count(output, "more than once"), "a list adds up, and a variable is no repeat")
	assert.Contains(t, output, data+"\n")
	assert.NotContains(t, output, "s3cret")
}

func TestVersion(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "arcade (devel)\n", succeed(t, arcade(t, "--version")))
}
