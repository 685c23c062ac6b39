// Package packaging_test checks what a release and a clone carry.
package packaging_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Stderr = t.Output()
	printed, err := command.Output()
	require.NoError(t, err)
	return string(printed)
}

func TestTheNoticesCoverEveryLinkedModule(t *testing.T) {
	notices := output(t, outside.Program(t, "bash"), "notices.sh")

	const format = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	modules := strings.Fields(output(t, "go", "list", "-deps", "-f", format, "../cmd/arcade"))
	require.NotEmpty(t, modules)
	for _, module := range append(modules, "Go") {
		assert.Contains(t, notices, "\n======== "+module+" ")
	}
	prometheus := output(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/prometheus/client_golang")
	for _, file := range []string{"LICENSE", "NOTICE", "internal/github.com/golang/gddo/LICENSE"} {
		text, err := os.ReadFile(filepath.Join(strings.TrimSpace(prometheus), file))
		require.NoError(t, err)
		assert.Contains(t, notices, strings.TrimSpace(string(text)), "all of %s", file)
	}
	assert.NotContains(t, notices, "testify", "a module that only tests use")
}

func TestGitAndDockerIgnoreAHostsPrivateFiles(t *testing.T) {
	for _, file := range []string{"../.gitignore", "../.dockerignore"} {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		private := []string{"**/arcade*.tar.gz", "**/*.dump", "**/.env", "/keys"}
		assert.Subset(t, strings.Split(string(content), "\n"), private, file)
	}
}
