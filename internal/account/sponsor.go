package account

// Sponsor says how a key that is neither listed nor invited can be a member's. It is stored as JSON.
// The zero Sponsor makes no key a member's.
type Sponsor struct {
	// A linked key gets in only while the key that offered the link would. These describe that one.
	Fingerprint string `json:"fingerprint,omitempty"`
	Blob        []byte `json:"blob,omitempty"`

	// A recovered key gets in only while its account is listed: by name, or by one of these lost keys.
	Replaces []string `json:"replaces,omitempty"`
}

// IsLink reports whether the key was linked.
func (s Sponsor) IsLink() bool { return s.Fingerprint != "" }

// IsRecovery reports whether the key stands in for listed keys that were lost.
func (s Sponsor) IsRecovery() bool { return len(s.Replaces) > 0 }
