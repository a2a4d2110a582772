/* Halfcourt's C interface: rulesets, games, worlds, bots, tables, the vector env, matches and the suite.
 * README.md is the guide.
 *
 * Every call returns an hc_status, and hc_last_error explains any but HC_OK. A call that is refused
 * for its arguments changes no game.
 *
 * Who owns what. Every buffer and array is the caller's, and the library keeps no pointer that it is given.
 * A handle is the caller's until it goes to hc_free. The one pointer that the library returns, that of
 * hc_last_error, is the library's: never free it.
 *
 * Arrays come with a count of elements, which must be exact. Strings are UTF-8 and end in a zero.
 *
 * Text and saves come back through (buffer, capacity, length). *length gets the size of the result,
 * without the zero that is written after it; length may be NULL. A capacity below *length + 1 is
 * HC_BAD_SIZE. A NULL buffer of capacity 0 asks only for the length.
 *
 * Any thread may call. Calls on one game, world, table, vector, match or suite take turns; all others run side by side.
 *
 * On Unix, install every signal handler with sigaction and SA_ONSTACK, which signal() does not set.
 * A signal can arrive on a thread that is running Go, whose stack has no room for a handler, and the
 * process then crashes. Go itself repairs only the handlers that were installed before it was loaded.
 * Leave SIGURG to Go, and have handlers of SIGSEGV, SIGBUS and SIGFPE call the one that they replace.
 * On Linux, a handler that SIGRTMIN already has, as in .NET, stays as it is, and that signal waits for a call's end.
 * Send it only to your own threads.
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

/* Names a ruleset, game, world, bot, table, vector, match or suite. It is never 0 and never used twice. */
typedef uint64_t hc_handle;

/* Returns the message of this thread's latest failure, never NULL. The library owns it: copy it before this
 * thread's next failure or its end, and do not free it. A marshaller that frees returned strings crashes the
 * process, so in C# declare the result as IntPtr, not string, and read it with Marshal.PtrToStringUTF8. */
HC_API const char *hc_last_error(void);

/* Frees a handle of any kind; 0 is allowed. What was made from it stays usable. */
HC_API hc_status hc_free(hc_handle handle);

/* ---- Rulesets ---- */

/* The kinds of observation. */
enum {
    HC_FLAT = 0,     /* one vector */
    HC_NAMED = 1,    /* the tensors court, players, hand and clock one after another */
    HC_LOOKAHEAD = 2 /* the lookahead network's obs, then a row for each action, with zeros for an illegal one */
};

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
/* The floats in an observation of any kind. */
HC_API hc_status hc_observation_size(hc_handle rules, int32_t observation, size_t *size);
/* JSON: the court, cards, teams and actions, as the HTTP API gives them; "tensors", which are those of HC_FLAT
 * and HC_NAMED; and "lookahead_tensors". */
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

/* As an opponent, it hands the other seat's turns to the caller: see hc_game_waiting and hc_vector_ask. */
#define HC_RELAY UINT64_MAX

/* All zeros, or NULL, has the caller play both seats for the win. */
typedef struct {
    hc_handle opponent;  /* a bot of the same ruleset, which then plays the other seat, with its team; HC_RELAY; or 0 */
    int32_t seat;        /* the caller's, against an opponent; HC_EITHER_SEAT lets each seed choose */
    int32_t reward;      /* HC_REWARD_WIN or HC_REWARD_POINTS */
    int32_t observation; /* HC_FLAT, HC_NAMED or HC_LOOKAHEAD */
    int32_t max_steps;   /* if positive, a game is truncated after this many steps */
} hc_options;

typedef struct {
    int32_t seat; /* to move; it often moves twice in a row. Against a bot, always the caller's */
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
/* Under HC_RELAY, whether the seat to move is the opponent's. Its steps do not count towards max_steps. */
HC_API hc_status hc_game_waiting(hc_handle game, int32_t *waiting);
/* A seat's observation and mask. The mask is all 0 unless that seat is to move. */
HC_API hc_status hc_game_observe(hc_handle game, int32_t seat, float *obs, size_t obs_count, uint8_t *mask,
                                 size_t mask_count);
/* What a seat may know: as JSON, as a court drawn in text, and as the commentary since the reset. */
HC_API hc_status hc_game_view(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_render(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_play_by_play(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length);
/* JSON: the events since the reset as a seat saw them, but for the first `since`. A restore forgets them. */
HC_API hc_status hc_game_history(hc_handle game, int32_t seat, size_t since, char *buffer, size_t capacity,
                                 size_t *length);
/* JSON: how an action of the seat to move goes if every roll succeeds, from that seat's View alone. "rolls" has
 * each one's "kind", "seat", "sides", "need", "chance" and "points"; "after" is the View that would follow. */
HC_API hc_status hc_game_preview(hc_handle game, int32_t action, char *buffer, size_t capacity, size_t *length);
/* A new handle to the ruleset with the running game's teams in the seats. */
HC_API hc_status hc_game_rules(hc_handle game, hc_handle *matchup);
/* A copy that goes on identically and independently. It knows both hands and every die and card to come, so a
 * search on it cheats: search on worlds. */
HC_API hc_status hc_game_clone(hc_handle game, hc_handle *clone);
/* The whole state as bytes, both hands included. Restore it into a game of the same ruleset and options. */
HC_API hc_status hc_game_save(hc_handle game, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_game_restore(hc_handle game, const char *data, size_t size);

/* ---- Worlds: games to search on, which know no more than a seat does ---- */

/* A world is a whole game whose hidden cards and dice are made up. The caller plays both seats, for the win.
 * hc_game_view, _observe, _render, _play_by_play, _history and _preview take a world too. */

/* The seat of a world's turn while a die or a card is still to fall. */
enum { HC_CHANCE = -1 };

/* Deals a world that fits a View, as JSON. The seed draws the rival's hand and face-down cards evenly from those
 * that the seat has not seen, and fixes fresh dice. Unless it is 0, the bot `coach` picks the rival's face-down Read
 * from the dealt hand. */
HC_API hc_status hc_world_deal(hc_handle rules, const char *view, hc_handle coach, int32_t observation, uint64_t seed,
                               hc_handle *world);
/* The same from a seat's View of a game or a world, which is many times quicker. */
HC_API hc_status hc_world_redeal(hc_handle game_or_world, int32_t seat, hc_handle coach, uint64_t seed,
                                 hc_handle *world);
/* A world before the opening hands and the tip-off, which are its first chances. Both teams must be seated. */
HC_API hc_status hc_world_new(hc_handle rules, int32_t observation, uint64_t seed, hc_handle *world);
HC_API hc_status hc_world_clone(hc_handle world, hc_handle *clone);
/* Its rewards are the result. While the seat is HC_CHANCE, Views show the game before the action. */
HC_API hc_status hc_world_turn(hc_handle world, hc_turn *turn);
/* Writes the legal actions in rising order, and their number: 0 at a chance or the end. actions has room for all. */
HC_API hc_status hc_world_legal(hc_handle world, int32_t *actions, size_t action_count, size_t *legal);
/* Plays an action with the world's own dice. This and the next three fill turn unless it is NULL. */
HC_API hc_status hc_world_step(hc_handle world, int32_t action, hc_turn *turn);
/* Plays an action up to its first die or card that can fall in more than one way. */
HC_API hc_status hc_world_begin(hc_handle world, int32_t action, hc_turn *turn);
/* Goes on with the "id" of one of hc_world_outcomes, to the next chance or the action's end. */
HC_API hc_status hc_world_resolve(hc_handle world, int32_t outcome, hc_turn *turn);
/* Has a bot play both seats, each from its View, for a number of moves or to the end. */
HC_API hc_status hc_world_play(hc_handle world, hc_handle bot, uint64_t seed, uint32_t moves, hc_turn *turn);
/* JSON: a list of what can fall, with "id", "name" and "chance". It is empty unless the seat is HC_CHANCE. */
HC_API hc_status hc_world_outcomes(hc_handle world, char *buffer, size_t capacity, size_t *length);
/* A hash of a seat's information set: its View, and all that it has done and seen since the deal. A redeal keeps it
 * for that seat. It may differ between releases. */
HC_API hc_status hc_world_key(hc_handle world, int32_t seat, uint64_t *key);
/* All but its events. Open it under the same ruleset. */
HC_API hc_status hc_world_save(hc_handle world, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_world_open(hc_handle rules, int32_t observation, const char *data, size_t size, hc_handle *world);

/* ---- Bots ---- */

/* Loads a specifier such as "hard,temperature=0.5" or a path. With rules 0, it takes the bot's own. */
HC_API hc_status hc_bot_load(const char *specifier, hc_handle rules, hc_handle *bot);
/* Opens a checkpoint in memory, under its own ruleset. Temperature 1 plays as it was trained or exported. */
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

enum { HC_RELU = 0, HC_TANH = 1 };

/* A network from elsewhere, which reads HC_FLAT. */
typedef struct {
    const int32_t *hidden; /* the widths of 1 to 8 hidden layers */
    size_t hidden_count;
    int32_t activation; /* HC_RELU or HC_TANH, after each of them */
    /* Each layer's weights, with a row for each output, and then its biases. After the hidden layers come two that
     * read the last of them: the logits, and two values (the result from -1 to 1, and the points yet to be gained). */
    const float *params;
    size_t param_count;
} hc_mlp;

/* Writes a checkpoint file, which is then a bot everywhere. */
HC_API hc_status hc_checkpoint_save(hc_handle rules, const hc_mlp *mlp, const char *path);

/* ---- Tables: a game as a frontend needs it, with actions by name and all else explained in JSON ---- */

/* The seed fixes the cards, the dice, any open team and the bots' choices, as in Go and JavaScript. position is in YAML
 * or JSON, or NULL for the tip-off. A call at the wrong time, such as on the other seat's turn, is HC_FAILED. */
HC_API hc_status hc_table_new(hc_handle rules, uint64_t seed, const char *position, hc_handle *table);
/* A new handle to the ruleset with this game's teams in the seats. */
HC_API hc_status hc_table_rules(hc_handle table, hc_handle *matchup);
/* The seat whose decision it is, and whether the game has ended. A seat often moves twice in a row. */
HC_API hc_status hc_table_turn(hc_handle table, int32_t *mover, int32_t *over);
/* JSON: a seat's state as the HTTP API gives it, with its "view", its "legal" actions with their text and odds, and
 * the "events" but for the first `since`; SIZE_MAX leaves out all. */
HC_API hc_status hc_table_seat(hc_handle table, int32_t seat, size_t since, char *buffer, size_t capacity,
                               size_t *length);
/* Plays an action by its name, such as "Pass:3". */
HC_API hc_status hc_table_act(hc_handle table, int32_t seat, const char *action);
/* Lets a bot make one decision for the seat to move. One that fails loses the game, and the state has its "forfeit". */
HC_API hc_status hc_table_bot_act(hc_handle table, hc_handle bot);
/* JSON, as from hc_bot_decide: a bot's likeliest action for the seat to move. */
HC_API hc_status hc_table_hint(hc_handle table, int32_t seat, hc_handle bot, char *buffer, size_t capacity,
                               size_t *length);
/* The game so far with its ruleset, as the text that JavaScript saves. It gives away both hands. */
HC_API hc_status hc_table_save(hc_handle table, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_table_open(const char *data, size_t size, hc_handle *table);
/* The finished game, as the text of a file for `halfcourt replay`. */
HC_API hc_status hc_table_replay(hc_handle table, char *buffer, size_t capacity, size_t *length);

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

/* Holds from 1 to 65,536 games. Reset it before the first step. */
HC_API hc_status hc_vector_new(hc_handle rules, const hc_options *options, size_t games, hc_handle *vector);

/* What each game's seed draws from, evenly. The rulesets must have the same actions and features, as matchups do.
 * Under HC_LOOKAHEAD they may differ: masks and rows then have room for the most actions, and zeros past their own. */
typedef struct {
    const hc_handle *rules;     /* from 1 to 1,024 */
    const hc_handle *opponents; /* one for each ruleset, in place of that of the options; or NULL */
    size_t rules_count;
    const char *const *positions; /* in YAML or JSON, or NULL for the tip-off. Each must fit every ruleset */
    size_t position_count;        /* may be 0; times rules_count, at most 65,536 */
} hc_mix;

HC_API hc_status hc_vector_new_mixed(const hc_mix *mix, const hc_options *options, size_t games, hc_handle *vector);
/* Shares resets and steps among threads, at most one a core; 0 asks for that many. The default, 1, is the calling
 * thread alone. The others spin for 0.2 ms after a call, ready for the next. Their number changes no result. */
HC_API hc_status hc_vector_workers(hc_handle vector, int32_t workers);
HC_API hc_status hc_vector_reset(hc_handle vector, uint64_t seed, const hc_batch *batch);
/* Plays one action in each game. If any is illegal, no game changes. */
HC_API hc_status hc_vector_step(hc_handle vector, const int32_t *actions, size_t action_count, const hc_batch *batch);
/* Draws a legal action for each game, evenly. The seed of the reset fixes the draws. */
HC_API hc_status hc_vector_random_actions(hc_handle vector, int32_t *actions, size_t action_count);
/* A copy of one of the games, for its Views and text. It has no play-by-play. */
HC_API hc_status hc_vector_game(hc_handle vector, size_t index, hc_handle *game);

typedef struct {
    int32_t rules, position; /* the running game's places in the hc_mix; position is -1 if it drew none */
    int32_t game;            /* changes whenever the row starts a game */
    int32_t waiting;         /* under HC_RELAY, the opponent is to move */
} hc_row;

HC_API hc_status hc_vector_rows(hc_handle vector, hc_row *rows, size_t row_count);
/* For a critic, all that either seat knows. Each game has the observation of its row's seat, and that of the rival,
 * both without the rows of HC_LOOKAHEAD; then for each of the two, 1 at the actions that it has laid face down. */
HC_API hc_status hc_vector_state(hc_handle vector, float *state, size_t state_count);
/* How likely a bot is to play each action in each game, as games x actions. bots has one for each ruleset. A bot that
 * tells no odds gets 1 at the action that it draws from the seed. A game that is over has zeros. */
HC_API hc_status hc_vector_odds(hc_handle vector, const hc_handle *bots, size_t bot_count, uint64_t seed, float *odds,
                                size_t odds_count);

/* Under HC_RELAY a reset or a step leaves rows waiting. Until none is, ask and answer, with the batch of that step:
 * only then is it whole. Both calls take the rows that wait, in order, and the observation may be of any kind. */
HC_API hc_status hc_vector_ask(hc_handle vector, int32_t observation, float *obs, size_t obs_count, uint8_t *mask,
                               size_t mask_count);
/* If any action is illegal, no game changes. */
HC_API hc_status hc_vector_answer(hc_handle vector, const int32_t *actions, size_t action_count, const hc_batch *batch);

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
/* All the games and seeds. Restore them into a vector of the same rulesets, positions, options and size. */
HC_API hc_status hc_vector_save(hc_handle vector, char *buffer, size_t capacity, size_t *length);
HC_API hc_status hc_vector_restore(hc_handle vector, const char *data, size_t size);

/* ---- Matches: the deals and statistics of `halfcourt eval`, for a policy of the caller's ---- */

typedef struct {
    hc_handle bot;      /* the side that is rated; 0 for the caller's policy */
    hc_handle opponent; /* its ruleset is the match's */
    uint64_t seed;
    int32_t games;       /* rounded up to whole pairs */
    int32_t batch;       /* games played at once, from 1 to 1,024 */
    int32_t observation; /* HC_FLAT, HC_NAMED or HC_LOOKAHEAD */
    int32_t unpaired;    /* not 0: each game has a deal of its own */
} hc_match_options;

HC_API hc_status hc_match_new(const hc_match_options *options, hc_handle *match);
/* The same under a ruleset, so that the opponent may be HC_RELAY: the caller's too. Unless luck is 0, the result has
 * the "luck" of `eval --luck`. */
HC_API hc_status hc_match_new_under(hc_handle rules, const hc_match_options *options, int32_t luck, hc_handle *match);
/* A new handle to the match's ruleset. */
HC_API hc_status hc_match_rules(hc_handle match, hc_handle *rules);
/* Fills the first *rows rows, of batch, with decisions to make. It returns within about 0.1 s, if need be
 * with no rows; call again until *over. */
HC_API hc_status hc_match_ask(hc_handle match, float *obs, size_t obs_count, uint8_t *mask, size_t mask_count,
                              size_t *rows, int32_t *over);

/* Whose decision a row is. To keep a memory, keep one for each slot, and clear it when the slot's game changes. */
typedef struct {
    uint64_t game; /* new for each game and side. It tells nothing about the deal, and can seed a policy's draws */
    int32_t slot;  /* one side of one game at a time; there are at most twice batch of them */
    int32_t side;  /* 0 for the side that is rated, 1 for the opponent */
} hc_question;

/* These three tell more about the rows of the latest ask. */
HC_API hc_status hc_match_questions(hc_handle match, hc_question *questions, size_t question_count);
HC_API hc_status hc_match_observe(hc_handle match, int32_t observation, float *obs, size_t obs_count, uint8_t *mask,
                                  size_t mask_count);
HC_API hc_status hc_match_view(hc_handle match, size_t row, char *buffer, size_t capacity, size_t *length);
/* Takes an action for each of those rows. If any is illegal, none is played. */
HC_API hc_status hc_match_answer(hc_handle match, const int32_t *actions, size_t action_count);
/* JSON, once it is over, with keys of `halfcourt eval --json`. */
HC_API hc_status hc_match_result(hc_handle match, char *buffer, size_t capacity, size_t *length);

/* ---- The suite: `halfcourt suite`, but for the track that trains ---- */

/* Enters a bot, or with NULL the caller's policy. tracks has commas between names, or is NULL for all. fraction is 1
 * for the whole suite. */
HC_API hc_status hc_suite_new(const char *specifier, const char *tracks, double fraction, hc_handle *suite);
/* Starts the next stage as a match, or gives 0 after the last. Ask and answer until it is over, then free it.
 * Stages differ in their rulesets: see hc_match_rules. */
HC_API hc_status hc_suite_next(hc_handle suite, int32_t batch, int32_t observation, hc_handle *match);
/* JSON, after the last stage, as `halfcourt suite --json` prints it. */
HC_API hc_status hc_suite_result(hc_handle suite, char *buffer, size_t capacity, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
