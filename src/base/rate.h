/* rate.h - limits on how often something may happen. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Allows `burst` at once, and after that one each `interval_us`. An interval of 0 allows all. */
typedef struct {
    int64_t interval_us, burst;
} Rate;

/* What one party has used of a rate. {0} has used nothing. */
typedef struct {
    int64_t paid_until_us;
} Allowance;

/* Milliseconds until the next one is allowed; 0 if it is now. */
int64_t rate_wait(Rate rate, Allowance allowance, int64_t now_ms);

/* Uses one if it is allowed now. */
bool rate_take(Rate rate, Allowance *allowance, int64_t now_ms);

/* Uses this many, allowed or not. */
void rate_spend(Rate rate, Allowance *allowance, int64_t count, int64_t now_ms);

/* Uses all that would be allowed before this time. */
void rate_hold(Rate rate, Allowance *allowance, int64_t until_ms);
