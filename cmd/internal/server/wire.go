package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const maxBodySize = 256 << 10

// request has its body read already, so that a slow sender holds up no game and no bot.
type request struct {
	*http.Request
	body     []byte
	warnings []string
}

func readRequest(w http.ResponseWriter, r *http.Request) (*request, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodySize))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge.errorf("a body has at most %d KiB", maxBodySize>>10)
	}
	if err != nil {
		return nil, badinput.Errorf("the body did not arrive whole: %w", err)
	}
	return &request{Request: r, body: bytes.TrimSpace(textfile.UTF8(body))}, nil
}

// decode fills a struct from the body, where an empty body is an empty object. Errors show the example.
func (q *request) decode(into any, example string) error {
	if len(q.body) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(q.body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case mistyped != nil && mistyped.Field != "":
		return badinput.Errorf("key %.40q cannot hold a JSON %.40s; send %s", mistyped.Field, mistyped.Value, example)
	case mistyped != nil:
		return badinput.Errorf("the body is a JSON %.40s, not an object; send %s", mistyped.Value, example)
	case err != nil:
		return badinput.Errorf("the body is not the JSON expected: %.100s; send %s", strings.TrimPrefix(err.Error(), "json: "), example)
	case decoder.InputOffset() < int64(len(q.body)):
		return badinput.Errorf("the body goes on after its JSON object; send %s", example)
	}
	return nil
}

// allowWriting starts the time that the client has to take an answer. A bot's thinking does not count toward it.
func allowWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime)) // Not every writer has deadlines.
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	allowWriting(w)
	w.Header().Set("Cache-Control", "no-store")
	if status == http.StatusNoContent {
		w.WriteHeader(status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	data, encoded := body.([]byte)
	if !encoded {
		var err error
		if data, err = json.Marshal(body); err != nil {
			writeError(w, err)
			return
		}
		data = append(data, '\n')
	}
	w.WriteHeader(status)
	_, _ = w.Write(data) // The client has gone, and there is nobody to tell.
}
