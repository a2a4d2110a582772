/* Restores a saved vector of two games of mini against scripted, and prints each row's latest final score
 * after some random steps. Those rest on the saved games, seeds and draws. */
#include "expect.h"

enum { GAMES = 2, ROOM = 8192, STEPS = 300 };

int main(int argc, char **argv) {
    static char save[1 << 16];
    static float obs[ROOM], rewards[GAMES];
    static uint8_t mask[ROOM], terminated[GAMES], truncated[GAMES];
    int32_t seats[GAMES], actions[GAMES];
    hc_handle rules, bot, vector;
    hc_sizes sizes;
    REQUIRE(argc == 2);
    FILE *file = fopen(argv[1], "rb");
    REQUIRE(file);
    OK(hc_rules_load("mini", &rules));
    OK(hc_rules_sizes(rules, &sizes));
    OK(hc_bot_load("scripted", rules, &bot));
    OK(hc_vector_new(rules, &(hc_options){.opponent = bot, .seat = HC_EITHER_SEAT}, GAMES, &vector));
    OK(hc_vector_restore(vector, save, fread(save, 1, sizeof save, file)));
    hc_batch batch = {obs, GAMES * sizes.flat, mask, GAMES * sizes.actions, seats, GAMES, rewards, GAMES,
                      terminated, GAMES, truncated, GAMES, NULL, 0};
    for (int step = 0; step < STEPS; step++) {
        OK(hc_vector_random_actions(vector, actions, GAMES));
        OK(hc_vector_step(vector, actions, GAMES, &batch));
    }
    for (size_t i = 0; i < GAMES; i++) {
        hc_turn turn;
        OK(hc_vector_ending(vector, i, &turn, mask, sizes.actions));
        printf("%d-%d\n", turn.score[0], turn.score[1]);
    }
    return fclose(file);
}
