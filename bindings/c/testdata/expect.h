#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "halfcourt.h"

#define REQUIRE(fact)                                                                                         \
    do {                                                                                                      \
        if (!(fact)) {                                                                                        \
            fprintf(stderr, "%s:%d: not so: %s\nlast error: %s\n", __FILE__, __LINE__, #fact, hc_last_error()); \
            exit(1);                                                                                          \
        }                                                                                                     \
    } while (0)
#define OK(call) REQUIRE((call) == HC_OK)
#define REFUSED(status, words, call) REQUIRE((call) == (status) && strstr(hc_last_error(), words))
