/* A host's mistakes: each gets a status and a message, and the game goes on. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

enum { GAMES = 2, ROOM = 8192 };

static hc_handle rules, game, bot, vector, match, made;
static hc_sizes sizes;
static hc_turn turn;
static char text[ROOM];
static float obs[ROOM], numbers[ROOM];
static uint8_t mask[ROOM], flags[2 * GAMES];
static int32_t actions[GAMES], seats[GAMES], number;
static size_t length;
static hc_batch batch;

/* Each function that takes a handle, given one that it cannot use. */
static void bad_handle(hc_handle h) {
    hc_status statuses[] = {
        hc_rules_sizes(h, &sizes), hc_rules_describe(h, text, ROOM, NULL), hc_rules_yaml(h, text, ROOM, NULL),
        hc_action_name(h, 0, text, ROOM, NULL), hc_action_index(h, "Shoot", &number),
        hc_view_observe(h, "{}", HC_FLAT, obs, sizes.flat, mask, sizes.actions),
        hc_game_new(h, NULL, 0, &made), hc_game_reset(h, 0, NULL), hc_game_turn(h, &turn), hc_game_step(h, 0, &turn),
        hc_game_observe(h, 0, obs, sizes.flat, mask, sizes.actions), hc_game_view(h, 0, text, ROOM, NULL),
        hc_game_render(h, 0, text, ROOM, NULL), hc_game_play_by_play(h, 0, text, ROOM, NULL), hc_game_clone(h, &made),
        hc_game_save(h, text, ROOM, NULL), hc_game_restore(h, text, 1),
        hc_bot_rules(h, &made), hc_bot_describe(h, text, ROOM, NULL), hc_bot_act(h, game, 0, 0, &number),
        hc_bot_act(bot, h, 0, 0, &number), hc_bot_decide(h, "{}", text, ROOM, NULL),
        hc_bot_forward(h, obs, sizes.flat, mask, sizes.actions, numbers, sizes.actions, numbers, 1),
        hc_bot_sizes(h, &(hc_input_sizes){0}), hc_bot_encode(h, "{}", obs, sizes.flat, NULL, 0, mask, sizes.actions),
        hc_bot_forward_rows(h, obs, sizes.flat, NULL, 0, mask, sizes.actions, numbers, sizes.actions, numbers, 1),
        hc_vector_new(h, NULL, 1, &made), hc_vector_reset(h, 0, &batch), hc_vector_step(h, actions, GAMES, &batch),
        hc_vector_random_actions(h, actions, GAMES), hc_vector_game(h, 0, &made),
        hc_match_new(&(hc_match_options){.opponent = h, .games = 2, .batch = 1}, &made),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) REQUIRE(statuses[i] == HC_BAD_HANDLE);
    REQUIRE(made == 0);
}

static void bad_handles(void) {
    hc_handle freed;
    OK(hc_game_clone(game, &freed));
    OK(hc_free(freed));
    REFUSED(HC_BAD_HANDLE, "freed", hc_free(freed));
    OK(hc_free(0));
    bad_handle(0);
    bad_handle(freed);
    bad_handle(UINT64_MAX);
    bad_handle(match);
    REFUSED(HC_BAD_HANDLE, "is a bot, not a game", hc_game_turn(bot, &turn));
    REFUSED(HC_BAD_HANDLE, "not a ruleset", hc_bot_load("random", game, &made));
    REFUSED(HC_BAD_HANDLE, "not a bot", hc_game_new(rules, &(hc_options){.opponent = game}, 0, &made));
    REFUSED(HC_BAD_HANDLE, "not a match", hc_match_ask(game, obs, sizes.flat, mask, sizes.actions, &length, &number));
    REFUSED(HC_BAD_HANDLE, "not a match", hc_match_answer(game, actions, 1));
    REFUSED(HC_BAD_HANDLE, "not a match", hc_match_result(game, text, ROOM, NULL));
}

#define NO_NULL(call) REFUSED(HC_BAD_INPUT, "is NULL", call)

static void null_pointers(void) {
    NO_NULL(hc_rules_load(NULL, &made));
    NO_NULL(hc_rules_load("mini", NULL));
    NO_NULL(hc_rules_parse(NULL, &made));
    NO_NULL(hc_rules_sizes(rules, NULL));
    NO_NULL(hc_rules_describe(rules, NULL, ROOM, &length));
    NO_NULL(hc_rules_yaml(rules, NULL, 0, NULL));
    NO_NULL(hc_action_index(rules, NULL, &number));
    NO_NULL(hc_action_index(rules, "Shoot", NULL));
    NO_NULL(hc_view_observe(rules, NULL, HC_FLAT, obs, sizes.flat, mask, sizes.actions));
    NO_NULL(hc_game_turn(game, NULL));
    NO_NULL(hc_game_observe(game, 0, NULL, sizes.flat, mask, sizes.actions));
    NO_NULL(hc_game_observe(game, 0, obs, sizes.flat, NULL, sizes.actions));
    NO_NULL(hc_game_restore(game, NULL, 8));
    NO_NULL(hc_bot_load(NULL, 0, &made));
    NO_NULL(hc_bot_parse(NULL, 8, 1, &made));
    NO_NULL(hc_bot_act(bot, game, 0, 0, NULL));
    NO_NULL(hc_bot_sizes(bot, NULL));
    NO_NULL(hc_bot_encode(bot, NULL, obs, sizes.flat, NULL, 0, mask, sizes.actions));
    NO_NULL(hc_bot_decide(bot, NULL, text, ROOM, NULL));
    NO_NULL(hc_bot_forward(bot, obs, sizes.flat, mask, sizes.actions, NULL, sizes.actions, numbers, 1));
    NO_NULL(hc_vector_reset(vector, 0, NULL));
    NO_NULL(hc_vector_step(vector, NULL, GAMES, &batch));
    NO_NULL(hc_vector_random_actions(vector, NULL, GAMES));
    NO_NULL(hc_match_new(NULL, &made));
    NO_NULL(hc_match_ask(match, obs, sizes.flat, mask, sizes.actions, NULL, &number));
    hc_batch holed = batch;
    holed.rewards = NULL;
    NO_NULL(hc_vector_step(vector, actions, GAMES, &holed));
}

static void bad_sizes(void) {
    OK(hc_action_name(rules, 0, NULL, 0, &length));
    REQUIRE(length == strlen("Shoot"));
    strcpy(text, "untouched");
    REFUSED(HC_BAD_SIZE, "needs 6", hc_action_name(rules, 0, text, length, &length));
    REQUIRE(strcmp(text, "untouched") == 0);
    OK(hc_action_name(rules, 0, text, length + 1, NULL));
    REQUIRE(memcmp(text, "Shoot\0hed", 10) == 0);

    size_t counts[] = {0, 1, ROOM, SIZE_MAX};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        size_t n = counts[i];
        hc_batch wrong = batch;
        wrong.final_obs = numbers;
        wrong.final_obs_count = n;
        REFUSED(HC_BAD_SIZE, "final_obs has", hc_vector_step(vector, actions, GAMES, &wrong));
        REFUSED(HC_BAD_SIZE, "rows has", hc_bot_encode(bot, "{}", obs, sizes.flat, numbers, 1, mask, sizes.actions));
    REFUSED(HC_BAD_SIZE, "actions has", hc_vector_step(vector, actions, n, &batch));
        REFUSED(HC_BAD_SIZE, "obs has", hc_game_observe(game, 0, obs, n, mask, sizes.actions));
        REFUSED(HC_BAD_SIZE, "mask has", hc_game_observe(game, 0, obs, sizes.flat, mask, n));
        REFUSED(HC_BAD_SIZE, "elements", hc_bot_forward(bot, obs, 3, mask, 3, numbers, 3, numbers, n));
        REFUSED(HC_BAD_SIZE, "obs has", hc_match_ask(match, obs, n, mask, sizes.actions, &length, &number));
    }
    REFUSED(HC_BAD_SIZE, "the most", hc_game_restore(game, text, SIZE_MAX));
    REFUSED(HC_BAD_SIZE, "the most", hc_bot_parse(text, SIZE_MAX, 1, &made));
    REFUSED(HC_BAD_SIZE, "actions has", hc_match_answer(match, actions, GAMES));
}

static void unknown_key(void) {
    char request[2 * ROOM], view[ROOM];
    OK(hc_game_turn(game, &turn));
    OK(hc_game_view(game, turn.seat, view, ROOM, NULL));
    for (int misspelt = 0; misspelt < 2; misspelt++) {
        snprintf(request, sizeof request, "{\"view\":%s,\"%s\":1}", view, misspelt ? "sede" : "seed");
        OK(hc_bot_decide(bot, request, text, ROOM, NULL));
        REQUIRE(misspelt ? strstr(text, "\"warning\"") && strstr(text, "seed") : !strstr(text, "warning"));
    }
}

static void bad_values(void) {
    REFUSED(HC_BAD_INPUT, "standard", hc_rules_load("standrad", &made));
    REFUSED(HC_BAD_INPUT, "periods", hc_rules_parse("extends: mini\nperoids: {}", &made));
    REFUSED(HC_BAD_INPUT, "hard", hc_bot_load("hrad", 0, &made));
    REFUSED(HC_BAD_INPUT, "checkpoint", hc_bot_parse("not a checkpoint", 16, 1, &made));
    REFUSED(HC_BAD_INPUT, "no view", hc_bot_decide(bot, "{}", text, ROOM, NULL));
    REFUSED(HC_BAD_INPUT, "between", hc_action_name(rules, -1, text, ROOM, NULL));
    REFUSED(HC_BAD_INPUT, "no seat 2", hc_game_view(game, 2, text, ROOM, NULL));
    REFUSED(HC_BAD_INPUT, "ball", hc_game_reset(game, 0, "ball: 9"));
    REFUSED(HC_BAD_INPUT, "environment", hc_game_restore(game, "not a save", 10));
    REFUSED(HC_BAD_INPUT, "reward", hc_game_new(rules, &(hc_options){.reward = 7}, 0, &made));
    REFUSED(HC_BAD_INPUT, "observation", hc_game_new(rules, &(hc_options){.observation = 7}, 0, &made));
    REFUSED(HC_BAD_INPUT, "max_steps", hc_game_new(rules, &(hc_options){.max_steps = -1}, 0, &made));
    REFUSED(HC_BAD_INPUT, "65536", hc_vector_new(rules, NULL, SIZE_MAX, &made));
    REFUSED(HC_BAD_INPUT, "no game 2", hc_vector_game(vector, GAMES, &made));
    REFUSED(HC_BAD_INPUT, "batch", hc_match_new(&(hc_match_options){.opponent = bot, .games = 2}, &made));
    REFUSED(HC_ILLEGAL_ACTION, "between", hc_game_step(game, INT32_MIN, NULL));
    REFUSED(HC_ILLEGAL_ACTION, "game 0", hc_vector_step(vector, (int32_t[]){-1, -1}, GAMES, &batch));
    REFUSED(HC_FAILED, "not over", hc_match_result(match, text, ROOM, NULL));

    hc_handle mini;
    OK(hc_rules_load("mini", &mini));
    REFUSED(HC_BAD_INPUT, "load it with these rules", hc_game_new(mini, &(hc_options){.opponent = bot}, 0, &made));
}

/* Two threads play one game to its end. A move that the other has overtaken is merely illegal. */
static void *play(void *unused) {
    REQUIRE(hc_last_error()[0] == 0);
    hc_turn own = {0};
    for (uint32_t move = 0; !own.terminated; move++) {
        int32_t action;
        if (hc_bot_act(bot, game, 1, move, &action) == HC_OK) {
            hc_status status = hc_game_step(game, action, NULL);
            REQUIRE(status == HC_OK || status == HC_ILLEGAL_ACTION);
        }
        OK(hc_game_turn(game, &own));
    }
    return unused;
}

static void threads_and_forks(void) {
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) REQUIRE(pthread_create(&threads[i], NULL, play, NULL) == 0);
    for (int i = 0; i < 2; i++) REQUIRE(pthread_join(threads[i], NULL) == 0);
    OK(hc_game_play_by_play(game, HC_HOME, NULL, 0, &length));
    REQUIRE(length > ROOM);

    int ending;
    if (fork() == 0) {
        REFUSED(HC_FORKED, "fork", hc_game_turn(game, &turn));
        _exit(0);
    }
    REQUIRE(wait(&ending) > 0 && ending == 0);
}

int main(void) {
    OK(hc_rules_load("standard", &rules));
    OK(hc_rules_sizes(rules, &sizes));
    OK(hc_bot_load("easy", rules, &bot));
    OK(hc_game_new(rules, NULL, 1, &game));
    OK(hc_match_new(&(hc_match_options){.opponent = bot, .games = 2, .batch = 1}, &match));
    OK(hc_vector_new(rules, NULL, GAMES, &vector));
    batch = (hc_batch){obs, GAMES * sizes.flat, mask, GAMES * sizes.actions, seats, GAMES, numbers, GAMES,
                       flags, GAMES, flags + GAMES, GAMES, NULL, 0};
    REFUSED(HC_FAILED, "reset", hc_vector_step(vector, actions, GAMES, &batch));
    OK(hc_vector_reset(vector, 1, &batch));

    char before[ROOM];
    size_t size;
    OK(hc_game_save(game, before, ROOM, &size));
    bad_handles();
    null_pointers();
    bad_sizes();
    bad_values();
    unknown_key();
    OK(hc_game_save(game, text, ROOM, NULL));
    REQUIRE(memcmp(before, text, size) == 0);

    OK(hc_free(rules));
    OK(hc_free(match));
    OK(hc_vector_random_actions(vector, actions, GAMES));
    OK(hc_vector_step(vector, actions, GAMES, &batch));
    threads_and_forks();
    puts("survived");
    return 0;
}
