/* What the Go side needs beside the public header. */
#ifndef HALFCOURT_BRIDGE_H
#define HALFCOURT_BRIDGE_H

#include "halfcourt.h"

/* Go cannot spell const. */
typedef const char const_char;
typedef const float const_float;
typedef const uint8_t const_uint8;
typedef const int32_t const_int32;
typedef const uint64_t const_uint64;
typedef const hc_handle const_handle;
typedef const hc_mlp const_mlp;
typedef const hc_mix const_mix;
typedef const hc_options const_options;
typedef const hc_batch const_batch;
typedef const hc_match_options const_match_options;

void halfcourt_set_error(const char *message, size_t length);
/* Call the second after the first has returned 1. */
int halfcourt_hold_suspension(void);
void halfcourt_allow_suspension(void);

#endif
