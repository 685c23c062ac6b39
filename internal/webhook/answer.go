package webhook

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	// longestWait caps Retry-After, which may be in the wrong unit. An invitation that waits longer is of little use.
	longestWait = time.Minute
	// maxAnswerSize is how much of an answer is read.
	maxAnswerSize = 4 << 10
)

var (
	errGone = errors.New("the webhook is gone")
	// errMaybeGone stands for an answer that Mattermost gives for a deleted webhook, but also when it fails to look
	// one up.
	errMaybeGone = errors.New("status 400, which Mattermost gives for a deleted webhook; check --webhook")
)

// temporaryError is a failure after which the same post can safely be sent again.
type temporaryError struct {
	error
	retryAfter time.Duration // 0 if the chat didn't say
}

// readAnswer returns nil if the chat took the post. No error quotes the answer, which may repeat the webhook's key.
func readAnswer(response *http.Response) error {
	status := response.StatusCode
	failure := fmt.Errorf("it answered with status %d", status)
	switch {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound || status == http.StatusGone:
		return errGone
	case status == http.StatusBadRequest && isUnknownToMattermost(response.Body):
		return errMaybeGone
	case status == http.StatusTooManyRequests || status/100 == 5 && status != http.StatusGatewayTimeout:
		return temporaryError{failure, readRetryAfter(response.Header.Get("Retry-After"))}
	}
	return failure
}

// isUnknownToMattermost looks for the id of Mattermost's error. Its later releases give the general one for any cause.
func isUnknownToMattermost(answer io.Reader) bool {
	var failure struct {
		ID string `json:"id"`
	}
	_ = json.NewDecoder(io.LimitReader(answer, maxAnswerSize)).Decode(&failure) // Any other answer leaves it empty.
	return failure.ID == "web.incoming_webhook.invalid.app_error" || failure.ID == "web.incoming_webhook.general.app_error"
}

// readRetryAfter takes seconds, with or without a fraction, or a date.
func readRetryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(max(time.Until(date), 0), longestWait)
	}
	return 0
}
