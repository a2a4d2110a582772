/* Deals worlds from a seat's View, and checks that they know nothing else of the game. */
#include "expect.h"

enum { ROOM = 1 << 16 };

static char *view_of(hc_handle game_or_world, int32_t seat, char *into) {
    OK(hc_game_view(game_or_world, seat, into, ROOM, NULL));
    return into;
}

int main(void) {
    static char a[ROOM], b[ROOM];
    hc_handle rules, bot, game, dealt, other, again;
    hc_turn turn;
    int32_t action;
    OK(hc_rules_load("standard", &rules));
    OK(hc_bot_load("scripted", rules, &bot));
    OK(hc_game_new(rules, NULL, 7, &game));
    for (uint32_t move = 0; move < 50; move++) {
        OK(hc_bot_act(bot, game, 1, move, &action));
        OK(hc_game_step(game, action, &turn));
    }
    int32_t seat = turn.seat;

    OK(hc_world_deal(rules, view_of(game, seat, a), 0, HC_FLAT, 1, &dealt));
    OK(hc_world_redeal(game, seat, 0, 2, &other));
    REQUIRE(strcmp(a, view_of(other, seat, b)) == 0);
    REQUIRE(strcmp(view_of(game, 1 - seat, a), view_of(other, 1 - seat, b)) != 0);

    /* One seed deals the same world, whatever was hidden. */
    OK(hc_world_redeal(other, seat, 0, 1, &again));
    OK(hc_world_play(dealt, bot, 3, UINT32_MAX, NULL));
    OK(hc_world_play(again, bot, 3, UINT32_MAX, &turn));
    REQUIRE(turn.terminated && strcmp(view_of(dealt, 1 - seat, a), view_of(again, 1 - seat, b)) == 0);

    REQUIRE(hc_game_preview(game, -1, a, ROOM, NULL) == HC_ILLEGAL_ACTION);
    OK(hc_game_history(game, seat, 0, a, ROOM, NULL));
    REQUIRE(strstr(a, "\"kind\""));
    OK(hc_world_new(rules, HC_FLAT, 1, &dealt));
    OK(hc_world_turn(dealt, &turn));
    OK(hc_world_outcomes(dealt, a, ROOM, NULL));
    REQUIRE(turn.seat == HC_CHANCE && strstr(a, "\"chance\""));
    REFUSED(HC_BAD_INPUT, "none of", hc_world_resolve(dealt, 250, NULL));
    REFUSED(HC_FAILED, "still to fall", hc_world_step(dealt, 0, NULL));
    puts("searched");
    return 0;
}
