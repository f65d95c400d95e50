#include "rate.h"

int64_t rate_wait(Rate rate, Allowance allowance, int64_t now_ms)
{
    int64_t early_us =
        allowance.paid_until_us - (rate.burst - 1) * rate.interval_us - now_ms * 1000;
    return rate.interval_us && early_us > 0 ? (early_us + 999) / 1000 : 0;
}

bool rate_take(Rate rate, Allowance *allowance, int64_t now_ms)
{
    if (rate_wait(rate, *allowance, now_ms))
        return false;
    if (allowance->paid_until_us < now_ms * 1000)
        allowance->paid_until_us = now_ms * 1000;
    allowance->paid_until_us += rate.interval_us;
    return true;
}
