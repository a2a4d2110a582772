/* The public functions. Each enters Go only in a process where Go can run: a fork copies none of the
 * runtime's threads, so a call in the child would hang. */
#ifdef _WIN32
#define HC_API __declspec(dllexport)
#else
#include <pthread.h>
#endif
#include <string.h>

#include "_cgo_export.h"

static _Thread_local char last_error[1024];
static int forked;

const char *hc_last_error(void) { return last_error; }

void halfcourt_set_error(const char *message, size_t length) {
    if (length >= sizeof last_error) {
        length = sizeof last_error - 1;
        while (length > 0 && (message[length] & 0xC0) == 0x80) length--; /* Cut between characters. */
    }
    memcpy(last_error, message, length);
    last_error[length] = 0;
}

#ifndef _WIN32
static void note_fork(void) { forked = 1; }

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(NULL, NULL, note_fork); }
#endif

static hc_status refuse_fork(void) {
    strcpy(last_error, "this process was forked after Halfcourt was loaded, and its engine does not survive a fork");
    return HC_FORKED;
}

#define ENTER(call)                             \
    {                                           \
        if (forked) return refuse_fork();       \
        int held = halfcourt_hold_suspension(); \
        hc_status status = call;                \
        if (held) halfcourt_allow_suspension(); \
        return status;                          \
    }

hc_status hc_free(hc_handle handle)
    ENTER(goFree(handle))

hc_status hc_rules_load(const char *name_or_path, hc_handle *rules)
    ENTER(goRulesLoad(name_or_path, rules))

hc_status hc_rules_parse(const char *yaml, hc_handle *rules)
    ENTER(goRulesParse(yaml, rules))

hc_status hc_rules_matchup(hc_handle rules, const char *home, const char *away, hc_handle *matchup)
    ENTER(goRulesMatchup(rules, home, away, matchup))

hc_status hc_rules_sizes(hc_handle rules, hc_sizes *sizes)
    ENTER(goRulesSizes(rules, sizes))

hc_status hc_observation_size(hc_handle rules, int32_t observation, size_t *size)
    ENTER(goObservationSize(rules, observation, size))

hc_status hc_rules_describe(hc_handle rules, char *buffer, size_t capacity, size_t *length)
    ENTER(goRulesDescribe(rules, buffer, capacity, length))

hc_status hc_rules_yaml(hc_handle rules, char *buffer, size_t capacity, size_t *length)
    ENTER(goRulesYaml(rules, buffer, capacity, length))

hc_status hc_action_name(hc_handle rules, int32_t action, char *buffer, size_t capacity, size_t *length)
    ENTER(goActionName(rules, action, buffer, capacity, length))

hc_status hc_action_index(hc_handle rules, const char *name, int32_t *action)
    ENTER(goActionIndex(rules, name, action))

hc_status hc_view_observe(hc_handle rules, const char *view, int32_t observation, float *obs, size_t obs_count,
                          uint8_t *mask, size_t mask_count)
    ENTER(goViewObserve(rules, view, observation, obs, obs_count, mask, mask_count))

hc_status hc_game_new(hc_handle rules, const hc_options *options, uint64_t seed, hc_handle *game)
    ENTER(goGameNew(rules, options, seed, game))

hc_status hc_game_reset(hc_handle game, uint64_t seed, const char *position)
    ENTER(goGameReset(game, seed, position))

hc_status hc_game_turn(hc_handle game, hc_turn *turn)
    ENTER(goGameTurn(game, turn))

hc_status hc_game_step(hc_handle game, int32_t action, hc_turn *turn)
    ENTER(goGameStep(game, action, turn))

hc_status hc_game_waiting(hc_handle game, int32_t *waiting)
    ENTER(goGameWaiting(game, waiting))

hc_status hc_game_observe(hc_handle game, int32_t seat, float *obs, size_t obs_count, uint8_t *mask, size_t mask_count)
    ENTER(goGameObserve(game, seat, obs, obs_count, mask, mask_count))

hc_status hc_game_view(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length)
    ENTER(goGameView(game, seat, buffer, capacity, length))

hc_status hc_game_render(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length)
    ENTER(goGameRender(game, seat, buffer, capacity, length))

hc_status hc_game_play_by_play(hc_handle game, int32_t seat, char *buffer, size_t capacity, size_t *length)
    ENTER(goGamePlayByPlay(game, seat, buffer, capacity, length))

hc_status hc_game_history(hc_handle game, int32_t seat, size_t since, char *buffer, size_t capacity, size_t *length)
    ENTER(goGameHistory(game, seat, since, buffer, capacity, length))

hc_status hc_game_preview(hc_handle game, int32_t action, char *buffer, size_t capacity, size_t *length)
    ENTER(goGamePreview(game, action, buffer, capacity, length))

hc_status hc_game_rules(hc_handle game, hc_handle *matchup)
    ENTER(goGameRules(game, matchup))

hc_status hc_game_clone(hc_handle game, hc_handle *clone)
    ENTER(goGameClone(game, clone))

hc_status hc_game_save(hc_handle game, char *buffer, size_t capacity, size_t *length)
    ENTER(goGameSave(game, buffer, capacity, length))

hc_status hc_game_restore(hc_handle game, const char *data, size_t size)
    ENTER(goGameRestore(game, data, size))

hc_status hc_world_deal(hc_handle rules, const char *view, hc_handle coach, int32_t observation, uint64_t seed,
                        hc_handle *world)
    ENTER(goWorldDeal(rules, view, coach, observation, seed, world))

hc_status hc_world_redeal(hc_handle game_or_world, int32_t seat, hc_handle coach, uint64_t seed, hc_handle *world)
    ENTER(goWorldRedeal(game_or_world, seat, coach, seed, world))

hc_status hc_world_new(hc_handle rules, int32_t observation, uint64_t seed, hc_handle *world)
    ENTER(goWorldNew(rules, observation, seed, world))

hc_status hc_world_clone(hc_handle world, hc_handle *clone)
    ENTER(goWorldClone(world, clone))

hc_status hc_world_turn(hc_handle world, hc_turn *turn)
    ENTER(goWorldTurn(world, turn))

hc_status hc_world_legal(hc_handle world, int32_t *actions, size_t action_count, size_t *legal)
    ENTER(goWorldLegal(world, actions, action_count, legal))

hc_status hc_world_step(hc_handle world, int32_t action, hc_turn *turn)
    ENTER(goWorldStep(world, action, turn))

hc_status hc_world_begin(hc_handle world, int32_t action, hc_turn *turn)
    ENTER(goWorldBegin(world, action, turn))

hc_status hc_world_resolve(hc_handle world, int32_t outcome, hc_turn *turn)
    ENTER(goWorldResolve(world, outcome, turn))

hc_status hc_world_play(hc_handle world, hc_handle bot, uint64_t seed, uint32_t moves, hc_turn *turn)
    ENTER(goWorldPlay(world, bot, seed, moves, turn))

hc_status hc_world_outcomes(hc_handle world, char *buffer, size_t capacity, size_t *length)
    ENTER(goWorldOutcomes(world, buffer, capacity, length))

hc_status hc_world_key(hc_handle world, int32_t seat, uint64_t *key)
    ENTER(goWorldKey(world, seat, key))

hc_status hc_world_save(hc_handle world, char *buffer, size_t capacity, size_t *length)
    ENTER(goWorldSave(world, buffer, capacity, length))

hc_status hc_world_open(hc_handle rules, int32_t observation, const char *data, size_t size, hc_handle *world)
    ENTER(goWorldOpen(rules, observation, data, size, world))

hc_status hc_bot_load(const char *specifier, hc_handle rules, hc_handle *bot)
    ENTER(goBotLoad(specifier, rules, bot))

hc_status hc_bot_parse(const char *data, size_t size, float temperature, hc_handle *bot)
    ENTER(goBotParse(data, size, temperature, bot))

hc_status hc_bot_rules(hc_handle bot, hc_handle *rules)
    ENTER(goBotRules(bot, rules))

hc_status hc_bot_describe(hc_handle bot, char *buffer, size_t capacity, size_t *length)
    ENTER(goBotDescribe(bot, buffer, capacity, length))

hc_status hc_bot_act(hc_handle bot, hc_handle game, uint64_t seed, uint32_t move, int32_t *action)
    ENTER(goBotAct(bot, game, seed, move, action))

hc_status hc_bot_decide(hc_handle bot, const char *request, char *buffer, size_t capacity, size_t *length)
    ENTER(goBotDecide(bot, request, buffer, capacity, length))

hc_status hc_bot_forward(hc_handle bot, const float *obs, size_t obs_count, const uint8_t *mask, size_t mask_count,
                         float *logits, size_t logit_count, float *values, size_t value_count)
    ENTER(goBotForward(bot, obs, obs_count, NULL, 0, mask, mask_count, logits, logit_count, values, value_count))

hc_status hc_bot_sizes(hc_handle bot, hc_input_sizes *sizes)
    ENTER(goBotSizes(bot, sizes))

hc_status hc_bot_encode(hc_handle bot, const char *view, float *obs, size_t obs_count, float *rows, size_t rows_count,
                        uint8_t *mask, size_t mask_count)
    ENTER(goBotEncode(bot, view, obs, obs_count, rows, rows_count, mask, mask_count))

hc_status hc_bot_forward_rows(hc_handle bot, const float *obs, size_t obs_count, const float *rows, size_t rows_count,
                              const uint8_t *mask, size_t mask_count, float *logits, size_t logit_count, float *values,
                              size_t value_count)
    ENTER(goBotForward(bot, obs, obs_count, rows, rows_count, mask, mask_count, logits, logit_count, values, value_count))

hc_status hc_checkpoint_save(hc_handle rules, const hc_mlp *mlp, const char *path)
    ENTER(goCheckpointSave(rules, mlp, path))

hc_status hc_vector_new(hc_handle rules, const hc_options *options, size_t games, hc_handle *vector)
    ENTER(goVectorNew(rules, options, games, vector))

hc_status hc_vector_new_mixed(const hc_mix *mix, const hc_options *options, size_t games, hc_handle *vector)
    ENTER(goVectorNewMixed(mix, options, games, vector))

hc_status hc_vector_workers(hc_handle vector, int32_t workers)
    ENTER(goVectorWorkers(vector, workers))

hc_status hc_vector_reset(hc_handle vector, uint64_t seed, const hc_batch *batch)
    ENTER(goVectorReset(vector, seed, batch))

hc_status hc_vector_step(hc_handle vector, const int32_t *actions, size_t action_count, const hc_batch *batch)
    ENTER(goVectorStep(vector, actions, action_count, batch))

hc_status hc_vector_random_actions(hc_handle vector, int32_t *actions, size_t action_count)
    ENTER(goVectorRandomActions(vector, actions, action_count))

hc_status hc_vector_game(hc_handle vector, size_t index, hc_handle *game)
    ENTER(goVectorGame(vector, index, game))

hc_status hc_vector_rows(hc_handle vector, hc_row *rows, size_t row_count)
    ENTER(goVectorRows(vector, rows, row_count))

hc_status hc_vector_state(hc_handle vector, float *state, size_t state_count)
    ENTER(goVectorState(vector, state, state_count))

hc_status hc_vector_odds(hc_handle vector, const hc_handle *bots, size_t bot_count, uint64_t seed, float *odds,
                         size_t odds_count)
    ENTER(goVectorOdds(vector, bots, bot_count, seed, odds, odds_count))

hc_status hc_vector_ask(hc_handle vector, int32_t observation, float *obs, size_t obs_count, uint8_t *mask,
                        size_t mask_count)
    ENTER(goVectorAsk(vector, observation, obs, obs_count, mask, mask_count))

hc_status hc_vector_answer(hc_handle vector, const int32_t *actions, size_t action_count, const hc_batch *batch)
    ENTER(goVectorAnswer(vector, actions, action_count, batch))

hc_status hc_vector_autoreset(hc_handle vector, int32_t mode)
    ENTER(goVectorAutoreset(vector, mode))

hc_status hc_vector_reset_game(hc_handle vector, size_t index, const uint64_t *seed, const char *position)
    ENTER(goVectorResetGame(vector, index, seed, position))

hc_status hc_vector_observe(hc_handle vector, const hc_batch *batch)
    ENTER(goVectorObserve(vector, batch))

hc_status hc_vector_ending(hc_handle vector, size_t index, hc_turn *turn, uint8_t *mask, size_t mask_count)
    ENTER(goVectorEnding(vector, index, turn, mask, mask_count))

hc_status hc_vector_stop(hc_handle vector)
    ENTER(goVectorStop(vector))

hc_status hc_vector_save(hc_handle vector, char *buffer, size_t capacity, size_t *length)
    ENTER(goVectorSave(vector, buffer, capacity, length))

hc_status hc_vector_restore(hc_handle vector, const char *data, size_t size)
    ENTER(goVectorRestore(vector, data, size))

hc_status hc_match_new(const hc_match_options *options, hc_handle *match)
    ENTER(goMatchNew(0, options, 0, match))

hc_status hc_match_new_under(hc_handle rules, const hc_match_options *options, int32_t luck, hc_handle *match)
    ENTER(goMatchNew(rules, options, luck, match))

hc_status hc_match_rules(hc_handle match, hc_handle *rules)
    ENTER(goMatchRules(match, rules))

hc_status hc_match_questions(hc_handle match, hc_question *questions, size_t question_count)
    ENTER(goMatchQuestions(match, questions, question_count))

hc_status hc_match_observe(hc_handle match, int32_t observation, float *obs, size_t obs_count, uint8_t *mask,
                           size_t mask_count)
    ENTER(goMatchObserve(match, observation, obs, obs_count, mask, mask_count))

hc_status hc_match_view(hc_handle match, size_t row, char *buffer, size_t capacity, size_t *length)
    ENTER(goMatchView(match, row, buffer, capacity, length))

hc_status hc_match_ask(hc_handle match, float *obs, size_t obs_count, uint8_t *mask, size_t mask_count, size_t *rows,
                       int32_t *over)
    ENTER(goMatchAsk(match, obs, obs_count, mask, mask_count, rows, over))

hc_status hc_match_answer(hc_handle match, const int32_t *actions, size_t action_count)
    ENTER(goMatchAnswer(match, actions, action_count))

hc_status hc_match_result(hc_handle match, char *buffer, size_t capacity, size_t *length)
    ENTER(goMatchResult(match, buffer, capacity, length))

hc_status hc_suite_new(const char *specifier, const char *tracks, double fraction, hc_handle *suite)
    ENTER(goSuiteNew(specifier, tracks, fraction, suite))

hc_status hc_suite_next(hc_handle suite, int32_t batch, int32_t observation, hc_handle *match)
    ENTER(goSuiteNext(suite, batch, observation, match))

hc_status hc_suite_result(hc_handle suite, char *buffer, size_t capacity, size_t *length)
    ENTER(goSuiteResult(suite, buffer, capacity, length))

hc_status hc_table_new(hc_handle rules, uint64_t seed, const char *position, hc_handle *table)
    ENTER(goTableNew(rules, seed, position, table))

hc_status hc_table_rules(hc_handle table, hc_handle *matchup)
    ENTER(goTableRules(table, matchup))

hc_status hc_table_turn(hc_handle table, int32_t *mover, int32_t *over)
    ENTER(goTableTurn(table, mover, over))

hc_status hc_table_seat(hc_handle table, int32_t seat, size_t since, char *buffer, size_t capacity, size_t *length)
    ENTER(goTableSeat(table, seat, since, buffer, capacity, length))

hc_status hc_table_act(hc_handle table, int32_t seat, const char *action)
    ENTER(goTableAct(table, seat, action))

hc_status hc_table_bot_act(hc_handle table, hc_handle bot)
    ENTER(goTableBotAct(table, bot))

hc_status hc_table_hint(hc_handle table, int32_t seat, hc_handle bot, char *buffer, size_t capacity, size_t *length)
    ENTER(goTableHint(table, seat, bot, buffer, capacity, length))

hc_status hc_table_save(hc_handle table, char *buffer, size_t capacity, size_t *length)
    ENTER(goTableSave(table, buffer, capacity, length))

hc_status hc_table_open(const char *data, size_t size, hc_handle *table)
    ENTER(goTableOpen(data, size, table))

hc_status hc_table_replay(hc_handle table, char *buffer, size_t capacity, size_t *length)
    ENTER(goTableReplay(table, buffer, capacity, length))
