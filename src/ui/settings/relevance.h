/* How well some text answers a search in plain words. */
#pragma once

/* Counts the words of `sought` that start a word of the text, or are one with an ending. Little words are passed over.
 */
int relevance(const char *text, const char *sought);
