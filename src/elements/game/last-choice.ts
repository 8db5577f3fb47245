import * as v from 'valibot';
import { EMBEDDED_PREFIX, readLink } from '../../games/puzzles/link.js';
import type { PuzzleRequest } from '../../games/puzzles/puzzle.js';

/**
 * An embedded game may not write to the page's address, so the puzzle that a player chose is noted for
 * the tab, and a reload comes back to it.
 */

const noteSchema = v.object({ version: v.literal(1), request: v.record(v.string(), v.string()) });

export function recallChoice(key: string): PuzzleRequest | undefined {
  try {
    return v.parse(noteSchema, JSON.parse(sessionStorage.getItem(key) ?? '')).request;
  } catch {
    return undefined;
  }
}

export function noteChoice(key: string, request?: PuzzleRequest): void {
  try {
    if (request) sessionStorage.setItem(key, JSON.stringify({ version: 1, request }));
    else sessionStorage.removeItem(key);
  } catch {
    // The game's own save reports storage trouble.
  }
}

/** The puzzle that the page's address names. It is for the page's first game alone. */
export function linkedChoice(element: Element): PuzzleRequest | undefined {
  const root = element.getRootNode() as ParentNode;
  const first = root.querySelector(element.localName) === element;
  return first ? readLink(location.href, EMBEDDED_PREFIX) : undefined;
}
