/* Halfcourt's C interface: rulesets, games, bots, the vector env and matches. README.md is the guide.
 *
 * Every call returns an hc_status, and hc_last_error explains any but HC_OK. A call that is refused
 * for its arguments changes no game. The library keeps no pointer that it is given.
 *
 * Arrays come with a count of elements, which must be exact. Strings are UTF-8 and end in a zero.
 *
 * Text and saves come back through (buffer, capacity, length). *length gets the size of the result,
 * without the zero that is written after it; length may be NULL. A capacity below *length + 1 is
 * HC_BAD_SIZE. A NULL buffer of capacity 0 asks only for the length.
 *
 * Any thread may call. Calls on one game, vector or match take turns; all others run side by side.
 *
 * On Unix, install every signal handler with sigaction and SA_ONSTACK, which signal() does not set.
 * A signal can arrive on a thread that is running Go, whose stack has no room for a handler, and the
 * process then crashes. Go itself repairs only the handlers that were installed before it was loaded.
 * Leave SIGURG to Go, and have handlers of SIGSEGV, SIGBUS and SIGFPE call the one that they replace.
 */
#ifndef HALFCOURT_H
#define HALFCOURT_H

#include <stddef.h>
#include <stdint.h>

#ifndef HC_API
#define HC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t hc_status;
enum {
    HC_OK = 0,
    HC_BAD_INPUT = 1,      /* a NULL pointer, a number out of range, a mistake in a file or in JSON */
    HC_BAD_HANDLE = 2,     /* never issued, already freed, or of another kind */
    HC_BAD_SIZE = 3,       /* an array or buffer of the wrong size */
    HC_ILLEGAL_ACTION = 4, /* the mask does not allow it */
    HC_FAILED = 5,         /* a call out of order, an opponent that failed, or a fault of ours */
    HC_FORKED = 6          /* this process was forked after the library was loaded */
};

/* Names a ruleset, game, bot, vector or match. It is never 0 and never used twice. */
typedef uint64_t hc_handle;

/* Returns the message of this thread's latest failure. It lasts until the next one. */
HC_API const char *hc_last_error(void);

/* Frees a handle of any kind; 0 is allowed. What was made from it stays usable. */
HC_API hc_status hc_free(hc_handle handle);

/* ---- Rulesets ---- */

/* The flat observation, or the tensors court, players, hand and clock one after another. */
enum { HC_FLAT = 0, HC_NAMED = 1 };

typedef struct {
    size_t actions; /* entries in a mask */
    size_t flat;    /* floats in an HC_FLAT observation */
    size_t named;   /* floats in an HC_NAMED observation */
} hc_sizes;

/* Loads "standard", "mini", "league" or a file. */
HC_API hc_status hc_rules_load(const char *name_or_path, hc_handle *rules);
/* Reads the text of a ruleset file. */
HC_API hc_status hc_rules_parse(const char *yaml, hc_handle *rules);
/* The ruleset with two of its teams in the seats. NULL or "" leaves a seat as it is; a seat that is still open
 * gets a team from each game's seed. A bot of one matchup plays them all. */
HC_API hc_status hc_rules_matchup(hc_handle rules, const char *home, const char *away, hc_handle *matchup);
HC_API hc_status hc_rules_sizes(hc_handle rules, hc_sizes *sizes);
/* JSON: the court, cards, teams and actions, as the HTTP API gives them, and "tensors". */
HC_API hc_status hc_rules_describe(hc_handle rules, char *buffer, size_t capacity, size_t *length);
/* The whole ruleset, as hc_rules_parse reads it. */
HC_API hc_status hc_rules_yaml(hc_handle rules, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_action_name(hc_handle rules, int32_t action, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_action_index(hc_handle rules, const char *name, int32_t *action);
/* Turns a View, as JSON, into its observation and mask. */
HC_API hc_status hc_view_observe(hc_handle rules, const char *view, int32_t observation, float *obs, size_t obs_count,
                                 uint8_t *mask, size_t mask_count);

/* ---- Games ---- */

enum { HC_REWARD_WIN = 0, HC_REWARD_POINTS = 1 };
enum { HC_HOME = 0, HC_AWAY = 1, HC_EITHER_SEAT = -1 };

/* All zeros, or NULL, has the caller play both seats for the win. */
typedef struct {
    hc_handle opponent;  /* a bot of the same ruleset, which then plays the other seat, with its team; or 0 */
    int32_t seat;        /* the caller's, against an opponent; HC_EITHER_SEAT lets each seed choose */
    int32_t reward;      /* HC_REWARD_WIN or HC_REWARD_POINTS */
    int32_t observation; /* HC_FLAT or HC_NAMED */
    int32_t max_steps;   /* if positive, a game is truncated after this many steps */
} hc_options;

typedef struct {
    int32_t seat; /* to move; it often moves twice in a row. Against an opponent, always the caller's */
    int32_t terminated, truncated;
    int32_t score[2]; /* by seat */
    float rewards[2]; /* by seat, earned in the latest step */
} hc_turn;

/* Starts a game. The seed fixes the cards, the dice and the opponent. */
HC_API hc_status hc_game_new(hc_handle rules, const hc_options *options, uint64_t seed, hc_handle *game);
/* Starts again, from the tip-off or, unless it is NULL, from a position in YAML or JSON. */
HC_API hc_status hc_game_reset(hc_handle game, uint64_t seed, const char *position);
HC_API hc_status hc_game_turn(hc_handle game, hc_turn *turn);
/* Plays for the seat to move, then for the opponent, if any. Fills turn unless it is NULL. */
HC_API hc_status hc_game_step(hc_handle game, int32_t action, hc_turn *turn);
/* A seat's observation and mask. The mask is all 0 unless that seat is to move. */
HC_API hc_status hc_game_observe(hc_handle game, int32_t seat, float *obs, size_t obs_count, uint8_t *mask,
                                 size_t mask_count);
/* What a seat may know: as JSON, as a court drawn in text, and as the commentary since the reset. */
HC_API hc_status hc_game_view(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_render(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_play_by_play(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
/* A new handle to the ruleset with the running game's teams in the seats. */
HC_API hc_status hc_game_rules(hc_handle game, hc_handle *matchup);
/* A copy that goes on identically and independently. */
HC_API hc_status hc_game_clone(hc_handle game, hc_handle *clone);
/* The whole state as bytes, both hands included. Restore it into a game of the same ruleset and options. */
HC_API hc_status hc_game_save(hc_handle game, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_restore(hc_handle game, const char *data, size_t size);

/* ---- Bots ---- */

/* Loads a specifier such as "hard,temperature=0.5" or a path. With rules 0, it takes the bot's own. */
HC_API hc_status hc_bot_load(const char *specifier, hc_handle rules, hc_handle *bot);
/* Opens a checkpoint in memory, under its own ruleset. Temperature 1 plays as it was trained. */
HC_API hc_status hc_bot_parse(const char *data, size_t size, float temperature, hc_handle *bot);
/* A new handle to the bot's ruleset. */
HC_API hc_status hc_bot_rules(hc_handle bot, hc_handle *rules);
/* JSON: "name"; "id", which changes whenever its play would; "warning", if it is flat and knows other rules;
 * "team", if it brings one. */
HC_API hc_status hc_bot_describe(hc_handle bot, char *buffer, size_t capacity, size_t *length);
/* Chooses for the seat to move, and plays nothing. Keep one seed for a game, and count move up.
 * A bot with a team refuses a seat that has another. */
HC_API hc_status hc_bot_act(hc_handle bot, hc_handle game, uint64_t seed, uint32_t move, int32_t *action);
/* The stateless call of the HTTP API: {"view": ...} in; "action", "probabilities" and "win_chance" out.
 * A "warning" is added if the request has an unknown key. Without a "seed", each call draws anew, and
 * its length may differ. */
HC_API hc_status hc_bot_decide(hc_handle bot, const char *request, char *buffer, size_t capacity, size_t *length);
/* Runs a flat network on value_count HC_FLAT observations, as an exported model.onnx would: an
 * illegal action's logit is -1e9, and a value is from -1 to 1. The specifier's options play no part. */
HC_API hc_status hc_bot_forward(hc_handle bot, const float *obs, size_t obs_count, const uint8_t *mask,
                                size_t mask_count, float *logits, size_t logit_count, float *values,
                                size_t value_count);

/* The next three take either kind of network. A lookahead one reads an observation of its own, which is
 * not HC_FLAT, and a row about each action. For a flat one, rows has 0 elements and may be NULL. */
typedef struct {
    size_t obs;     /* floats in its observation */
    size_t row;     /* floats about one action; 0 for a flat network */
    size_t actions; /* entries in a mask, under the bot's ruleset */
} hc_input_sizes;

HC_API hc_status hc_bot_sizes(hc_handle bot, hc_input_sizes *sizes);
/* Turns a View, as JSON from hc_game_view or your own board, into the inputs of the bot's model.onnx.
 * rows has actions x row elements, in the mask's order, with zeros for an illegal action. */
HC_API hc_status hc_bot_encode(hc_handle bot, const char *view, float *obs, size_t obs_count, float *rows,
                               size_t rows_count, uint8_t *mask, size_t mask_count);
/* hc_bot_forward on value_count results of hc_bot_encode, one after another. */
HC_API hc_status hc_bot_forward_rows(hc_handle bot, const float *obs, size_t obs_count, const float *rows,
                                     size_t rows_count, const uint8_t *mask, size_t mask_count, float *logits,
                                     size_t logit_count, float *values, size_t value_count);

/* ---- The vector env ---- */

/* The caller's arrays, with a row for each game. When a game ends, its row has that game's rewards,
 * terminated and truncated, and by default the next game's obs, mask and seat. */
typedef struct {
    float *obs;
    size_t obs_count;
    uint8_t *mask;
    size_t mask_count;
    int32_t *seats;
    size_t seat_count;
    float *rewards; /* of the seat that has just moved; the other seat earns the negative */
    size_t reward_count;
    uint8_t *terminated;
    size_t terminated_count;
    uint8_t *truncated;
    size_t truncated_count;
    float *final_obs; /* may be NULL; only the rows of games that end are written */
    size_t final_obs_count;
} hc_batch;

/* Holds from 1 to 65,536 games, and runs on the calling thread. Reset it before the first step. */
HC_API hc_status hc_vector_new(hc_handle rules, const hc_options *options, size_t games, hc_handle *vector);
HC_API hc_status hc_vector_reset(hc_handle vector, uint64_t seed, const hc_batch *batch);
/* Plays one action in each game. If any is illegal, no game changes. */
HC_API hc_status hc_vector_step(hc_handle vector, const int32_t *actions, size_t action_count, const hc_batch *batch);
/* Draws a legal action for each game, evenly. The seed of the reset fixes the draws. */
HC_API hc_status hc_vector_random_actions(hc_handle vector, int32_t *actions, size_t action_count);
/* A copy of one of the games, for its Views and text. It has no play-by-play. */
HC_API hc_status hc_vector_game(hc_handle vector, size_t index, hc_handle *game);

/* When a row starts its next game. In the last two modes, a game that ends keeps its last obs, mask and seat. */
enum {
    HC_SAME_STEP = 0,   /* in the step that ends one; the default */
    HC_NEXT_STEP = 1,   /* in the step after, which ignores that row's action and pays it nothing */
    HC_NO_AUTORESET = 2 /* in hc_vector_reset_game; until then a step is HC_FAILED */
};
HC_API hc_status hc_vector_autoreset(hc_handle vector, int32_t mode);
/* Starts one row again, as hc_game_reset would; the seed also fixes the row's later games. With a NULL seed it
 * starts the row's next game. A game that the opponent ends before the caller's first turn is skipped. */
HC_API hc_status hc_vector_reset_game(hc_handle vector, size_t index, const uint64_t *seed, const char *position);
/* Fills the batch with the games as they stand, and rewards of 0. */
HC_API hc_status hc_vector_observe(hc_handle vector, const hc_batch *batch);
/* The last turn, with the final score, and the last mask of the latest game that ended in a row. */
HC_API hc_status hc_vector_ending(hc_handle vector, size_t index, hc_turn *turn, uint8_t *mask, size_t mask_count);
/* Does not wait its turn: a reset or step on another thread fails at its next game, and so do steps until a reset. */
HC_API hc_status hc_vector_stop(hc_handle vector);
/* All the games and seeds. Restore them into a vector of the same ruleset, options and size. */
HC_API hc_status hc_vector_save(hc_handle vector, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_vector_restore(hc_handle vector, const char *data, size_t size);

/* ---- Matches: the deals and statistics of `halfcourt eval`, for a policy of the caller's ---- */

typedef struct {
    hc_handle bot;      /* the side that is rated; 0 for the caller's policy */
    hc_handle opponent; /* its ruleset is the match's */
    uint64_t seed;
    int32_t games;       /* rounded up to whole pairs */
    int32_t batch;       /* games played at once, from 1 to 1,024 */
    int32_t observation; /* HC_FLAT or HC_NAMED */
    int32_t unpaired;    /* not 0: each game has a deal of its own */
} hc_match_options;

HC_API hc_status hc_match_new(const hc_match_options *options, hc_handle *match);
/* Fills the first *rows rows, of batch, with decisions to make. It returns within about 0.1 s, if need be
 * with no rows; call again until *over. */
HC_API hc_status hc_match_ask(hc_handle match, float *obs, size_t obs_count, uint8_t *mask, size_t mask_count,
                              size_t *rows, int32_t *over);
/* Takes an action for each of those rows. If any is illegal, none is played. */
HC_API hc_status hc_match_answer(hc_handle match, const int32_t *actions, size_t action_count);
/* JSON, once it is over, with keys of `halfcourt eval --json`. */
HC_API hc_status hc_match_result(hc_handle match, char *buffer, size_t capacity, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
