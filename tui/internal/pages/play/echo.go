package play

import "arcade/internal/table"

// Has reports whether the screen was given this very snapshot already, as it is in answer to the player's own move.
func (t *Table) Has(snap *table.Snapshot) bool { return t.snap == snap }
