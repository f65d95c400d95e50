/* play.h - a player in a browser, on the WebSocket /play.
 *
 * A binary frame is one packet. A text frame from the server is an array of ["Package", data]
 * pairs, and one from the browser is a single pair or else a typed line.
 */
#pragma once
#include "net/net.h"

void play_route(Net *net);
