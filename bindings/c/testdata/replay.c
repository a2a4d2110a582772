/* Plays the actions on stdin from a seed, by way of a clone and a save, and writes the final save. */
#include "expect.h"

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    hc_handle rules, game, next;
    char save[4096];
    size_t size;
    OK(hc_rules_load("standard", &rules));
    OK(hc_game_new(rules, NULL, strtoull(argv[1], NULL, 10), &game));
    for (int action, move = 0; scanf("%d", &action) == 1; move++) {
        OK(hc_game_step(game, action, NULL));
        OK(hc_game_save(game, save, sizeof save, &size));
        if (move % 2) {
            OK(hc_game_clone(game, &next));
        } else {
            OK(hc_game_new(rules, NULL, 0, &next));
            OK(hc_game_restore(next, save, size));
        }
        OK(hc_free(game));
        game = next;
    }
    OK(hc_game_save(game, save, sizeof save, &size));
    return fwrite(save, 1, size, stdout) != size;
}
