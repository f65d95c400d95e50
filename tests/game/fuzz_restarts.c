/* Plays in the market, through restarts, upgrades and reloads. */
#include "market.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snapshot_play(&(Scene){{.files = market_files}, market_prepare, market_play}, data, size);
    return 0;
}
