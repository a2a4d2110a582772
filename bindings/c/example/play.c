/* Plays one game between two bots: play HOME AWAY SEED */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "halfcourt.h"

static void check(hc_status status) {
    if (status != HC_OK) {
        fprintf(stderr, "%s\n", hc_last_error());
        exit(status == HC_BAD_INPUT ? 2 : 1);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: %s HOME AWAY SEED, as in: hard scripted 7\n", argv[0]);
        return 2;
    }
    hc_handle rules, game, bots[2];
    check(hc_rules_load("standard", &rules));
    check(hc_bot_load(argv[1], rules, &bots[HC_HOME]));
    check(hc_bot_load(argv[2], rules, &bots[HC_AWAY]));
    check(hc_game_new(rules, NULL, strtoull(argv[3], NULL, 10), &game));

    hc_turn turn;
    check(hc_game_turn(game, &turn));
    for (uint32_t move = 0; !turn.terminated; move++) {
        int32_t action;
        char name[256];
        check(hc_bot_act(bots[turn.seat], game, 1, move, &action));
        check(hc_action_name(rules, action, name, sizeof name, NULL));
        printf("%s: %s\n", turn.seat == HC_HOME ? "home" : "away", name);
        check(hc_game_step(game, action, &turn));
    }
    printf("final: %" PRId32 "-%" PRId32 "\n", turn.score[HC_HOME], turn.score[HC_AWAY]);

    hc_free(game);
    hc_free(bots[HC_HOME]);
    hc_free(bots[HC_AWAY]);
    hc_free(rules);
    return 0;
}
