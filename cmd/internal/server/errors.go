package server

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/halfcourt-rl/halfcourt/agents/table"
	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

// errorKind is a status with the code that programs tell errors apart by.
type errorKind struct {
	status int
	code   string
}

var (
	badRequest      = errorKind{http.StatusBadRequest, "bad_request"}
	unauthorized    = errorKind{http.StatusUnauthorized, "unauthorized"}
	forbiddenHost   = errorKind{http.StatusForbidden, "forbidden_host"}
	forbiddenOrigin = errorKind{http.StatusForbidden, "forbidden_origin"}
	forbiddenSeat   = errorKind{http.StatusForbidden, "forbidden_seat"}
	notFound        = errorKind{http.StatusNotFound, "not_found"}
	unknownBot      = errorKind{http.StatusNotFound, "unknown_bot"}
	unknownGame     = errorKind{http.StatusNotFound, "unknown_game"}
	wrongMethod     = errorKind{http.StatusMethodNotAllowed, "wrong_method"}
	wrongTurn       = errorKind{http.StatusConflict, "wrong_turn"}
	gameOver        = errorKind{http.StatusConflict, "game_over"}
	gameNotOver     = errorKind{http.StatusConflict, "game_not_over"}
	tooLarge        = errorKind{http.StatusRequestEntityTooLarge, "too_large"}
	headersTooLarge = errorKind{http.StatusRequestHeaderFieldsTooLarge, "too_large"}
	illegalAction   = errorKind{http.StatusUnprocessableEntity, "illegal_action"}
	tooManyGames    = errorKind{http.StatusTooManyRequests, "too_many_games"}
	internalError   = errorKind{http.StatusInternalServerError, "internal"}
	botFailed       = errorKind{http.StatusBadGateway, "bot_failed"}
	busy            = errorKind{http.StatusServiceUnavailable, "busy"}
)

type apiError struct {
	errorKind
	error
}

func (k errorKind) errorf(format string, args ...any) error {
	return apiError{k, fmt.Errorf(format, args...)}
}

func kindOf(err error) errorKind {
	if known, found := errors.AsType[apiError](err); found {
		return known.errorKind
	}
	switch {
	case errors.Is(err, table.ErrTurn):
		return wrongTurn
	case errors.Is(err, table.ErrOver):
		return gameOver
	case errors.Is(err, table.ErrNotOver):
		return gameNotOver
	case errors.Is(err, game.ErrIllegal):
		return illegalAction
	case badinput.Is(err):
		return badRequest
	}
	return internalError
}

func writeError(w http.ResponseWriter, err error) {
	kind := kindOf(err)
	writeJSON(w, kind.status, map[string]any{"error": map[string]string{"code": kind.code, "message": err.Error()}})
}
