/* Opens a checkpoint from memory, and for each View on stdin writes a line of JSON like a golden case. */
#include "expect.h"

static void print_floats(const char *key, const float *values, size_t count) {
    printf("\"%s\":[", key);
    for (size_t i = 0; i < count; i++) printf("%s%.9g", i ? "," : "", values[i]);
    printf("],");
}

int main(int argc, char **argv) {
    static char checkpoint[40 << 20], view[1 << 16], request[1 << 17], decision[1 << 16];
    static float obs[4096], logits[4096], legal[4096], rows[1 << 18], again[4096];
    static uint8_t mask[4096];
    REQUIRE(argc == 2);
    FILE *file = fopen(argv[1], "rb");
    REQUIRE(file);
    hc_handle bot, rules;
    hc_input_sizes sizes;
    OK(hc_bot_parse(checkpoint, fread(checkpoint, 1, sizeof checkpoint, file), 0, &bot));
    OK(hc_bot_rules(bot, &rules));
    OK(hc_bot_sizes(bot, &sizes));
    size_t actions = sizes.actions, cells = actions * sizes.row;
    while (fgets(view, sizeof view, stdin)) {
        float value;
        OK(hc_bot_encode(bot, view, obs, sizes.obs, rows, cells, mask, actions));
        OK(hc_bot_forward_rows(bot, obs, sizes.obs, rows, cells, mask, actions, logits, actions, &value, 1));
        if (sizes.row) {
            REFUSED(HC_BAD_INPUT, "hc_bot_encode", hc_bot_forward(bot, obs, sizes.obs, mask, actions, again, actions, &value, 1));
        } else { /* A flat network needs nothing of the bot's to be encoded. */
            OK(hc_view_observe(rules, view, HC_FLAT, obs, sizes.obs, mask, actions));
            OK(hc_bot_forward(bot, obs, sizes.obs, mask, actions, again, actions, &value, 1));
            REQUIRE(!memcmp(again, logits, sizeof logits));
        }
        snprintf(request, sizeof request, "{\"view\":%s}", view);
        OK(hc_bot_decide(bot, request, decision, sizeof decision, NULL));
        for (size_t i = 0; i < sizes.actions; i++) legal[i] = mask[i];
        printf("{");
        print_floats("obs", obs, sizes.obs);
        print_floats("cells", rows, cells);
        print_floats("mask", legal, sizes.actions);
        print_floats("logits", logits, sizes.actions);
        printf("\"value\":%.9g,\"decision\":%s}\n", value, decision);
    }
    return fclose(file);
}
