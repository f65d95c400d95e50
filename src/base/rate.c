#include "rate.h"

int64_t rate_wait(Rate rate, Allowance allowance, int64_t now_ms)
{
    int64_t early_us =
        allowance.paid_until_us - (rate.burst - 1) * rate.interval_us - now_ms * 1000;
    return rate.interval_us && early_us > 0 ? (early_us + 999) / 1000 : 0;
}

void rate_spend(Rate rate, Allowance *allowance, int64_t count, int64_t now_ms)
{
    if (allowance->paid_until_us < now_ms * 1000)
        allowance->paid_until_us = now_ms * 1000;
    allowance->paid_until_us += count * rate.interval_us;
}

void rate_hold(Rate rate, Allowance *allowance, int64_t until_ms)
{
    int64_t paid_until_us = until_ms * 1000 + (rate.burst - 1) * rate.interval_us;
    if (rate.interval_us && allowance->paid_until_us < paid_until_us)
        allowance->paid_until_us = paid_until_us;
}

bool rate_take(Rate rate, Allowance *allowance, int64_t now_ms)
{
    if (rate_wait(rate, *allowance, now_ms))
        return false;
    rate_spend(rate, allowance, 1, now_ms);
    return true;
}
