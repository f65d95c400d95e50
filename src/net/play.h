/* play.h - a player in a browser, on the WebSocket /play. docs/browser.md gives the frames. */
#pragma once
#include "net/net.h"

void play_route(Net *net);
