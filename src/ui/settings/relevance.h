/* How well some text answers a search in plain words. */
#pragma once

/* Counts the words of `sought`, but for little ones, that start a word of the text or are one with an ending. */
int relevance(const char *text, const char *sought);
