/* Keeps .NET alive on Linux. It suspends a thread for a collection with SIGRTMIN, whose handler needs the thread's own
 * stack. When Go starts, it moves every handler to the small alternate stack, and the process soon crashes there. So we
 * move that handler back, and hold the signal off while a thread is in Go, whose stacks have no room for it either.
 * A process without such a handler pays nothing. */
#include "_cgo_export.h"

#ifdef __linux__
#include <pthread.h>
#include <signal.h>

static struct sigaction original;
static int needs_own_stack;
static _Thread_local int known_to_go;

/* With a priority, this runs before Go starts. The next one runs after. */
__attribute__((constructor(101))) static void note_handler(void) {
    needs_own_stack = sigaction(SIGRTMIN, NULL, &original) == 0 && original.sa_handler != SIG_DFL &&
                      original.sa_handler != SIG_IGN && !(original.sa_flags & SA_ONSTACK);
}

__attribute__((constructor)) static void restore_handler(void) {
    if (needs_own_stack) sigaction(SIGRTMIN, &original, NULL);
}

/* Returns whether the signal was open before. */
static int mask(int how) {
    sigset_t signals, before;
    sigemptyset(&signals);
    sigaddset(&signals, SIGRTMIN);
    pthread_sigmask(how, &signals, &before);
    return !sigismember(&before, SIGRTMIN);
}

int halfcourt_hold_suspension(void) {
    if (!needs_own_stack) return 0;
    int was_open = mask(SIG_BLOCK);
    if (!known_to_go) { /* Go opens the signal in a thread's first call, so that one does nothing. */
        goFree(0);
        mask(SIG_BLOCK);
        known_to_go = 1;
    }
    return was_open;
}

void halfcourt_allow_suspension(void) { mask(SIG_UNBLOCK); }
#else
int halfcourt_hold_suspension(void) { return 0; }
void halfcourt_allow_suspension(void) {}
#endif
