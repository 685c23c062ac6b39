package manage

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/visitor"
)

// Tokens is a visitor's handle on their tokens for HTTP.
type Tokens struct {
	config  *Config
	visitor *visitor.Visitor
}

// TokensOf returns a visitor's handle.
func (s *Service) TokensOf(v *visitor.Visitor) Tokens { return Tokens{&s.config, v} }

// New makes a token. Only its hash is stored, so it can't be seen again.
func (t Tokens) New(ctx context.Context) (string, error) {
	if err := requireKey(t.visitor); err != nil {
		return "", err
	}
	token, id := account.NewToken()
	if err := t.config.Store.Tokens.Add(ctx, t.visitor.Player().ID, t.visitor.Arrival.Key, id, token); err != nil {
		return "", t.config.Health.LogInternal(err)
	}
	return token, nil
}

// List lists the player's tokens.
func (t Tokens) List(ctx context.Context) ([]account.Token, error) {
	tokens, err := t.config.Store.Tokens.List(ctx, t.visitor.Player().ID)
	return tokens, t.config.Health.LogInternal(err)
}

// Revoke deletes one of the player's tokens, and ends its event streams.
func (t Tokens) Revoke(ctx context.Context, id code.Code) error {
	player := t.visitor.Player().ID
	if err := t.config.Store.Tokens.Revoke(ctx, player, id); err != nil {
		return t.config.Health.LogInternal(err)
	}
	t.config.Dismissals.Dismiss(notify.Dismissal{Player: player, Token: id, Reason: notify.TokenRevoked})
	return nil
}
