package lobby

import "arcade/internal/pace"

// Frames is the budget from which every screen's motion and ticking clocks are drawn.
func (v *Visit) Frames() *pace.Frames { return v.lobby.config.Frames }
