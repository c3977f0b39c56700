/* Proofreading what the game says. */
#pragma once

/* Fails, naming `what`, at a slip of capitals, stops, articles or agreement. The lines end in newlines. */
void assert_good_grammar(const char *lines, const char *what);
