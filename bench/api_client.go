package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"time"
)

// apiClient is a session of JSON lines. It parses as little as it can, to leave the cores to the server.
type apiClient struct {
	requests io.Writer
	replies  *bufio.Reader
}

// apiRequest has the fields of every op that the bench sends.
type apiRequest struct {
	Op         string            `json:"op"`
	Game       string            `json:"game,omitempty"`
	Options    map[string]string `json:"options,omitempty"`
	Table      string            `json:"table,omitempty"`
	Tournament string            `json:"tournament,omitempty"`
	Move       string            `json:"move,omitempty"`
	Text       string            `json:"text,omitempty"`
}

// firstCode finds the code of the table or the tournament in a reply.
var firstCode = regexp.MustCompile(`"code":"(\w+)"`)

func (p *player) openAPI() (*apiClient, error) {
	session, err := p.client.NewSession()
	if err != nil {
		return nil, err
	}
	requests, err := session.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := session.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &apiClient{requests, bufio.NewReader(replies)}, session.Start("api")
}

// call is exchange for a caller who wants only the code in the reply, if there is one.
func (c *apiClient) call(request apiRequest) (code string, err error) {
	reply, err := c.exchange(request)
	if found := firstCode.FindSubmatch(reply); found != nil {
		code = string(found[1])
	}
	return code, err
}

// exchange sends a request until it is within the limits, and returns its reply.
// Any other refusal is an error, so that a scenario can't look harmless by doing nothing.
func (c *apiClient) exchange(request apiRequest) ([]byte, error) {
	for {
		if err := json.NewEncoder(c.requests).Encode(request); err != nil {
			return nil, err
		}
		reply, err := c.nextReply()
		switch {
		case err != nil:
			return nil, err
		case bytes.HasPrefix(reply, []byte(`{"ok":true`)):
			return reply, nil
		case !bytes.Contains(reply, []byte(`"rate_limited"`)):
			return nil, fmt.Errorf("%s: %s", request.Op, reply)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// callAll sends requests in turn, until one fails.
func (c *apiClient) callAll(requests ...apiRequest) error {
	for _, request := range requests {
		if _, err := c.call(request); err != nil {
			return err
		}
	}
	return nil
}

func (c *apiClient) nextReply() ([]byte, error) {
	for {
		line, err := c.replies.ReadBytes('\n')
		if err != nil || !bytes.HasPrefix(line, []byte(`{"event"`)) {
			return line, err
		}
	}
}
