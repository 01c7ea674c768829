/** Plays again the calls that `tools/pretend/recording.py` has recorded. */

/** @typedef {{state: number | null}[]} Visit each `state` is the number of the call that gave it */

/**
 * @param {(question: string) => string} call
 * @param {Visit} visit
 * @returns {Generator<{state: string, effects: object[]}>} the answer to each call in turn
 */
export function* replay(call, visit) {
  /** @type {string[]} */
  const states = [];
  for (const question of visit) {
    const state = question.state === null ? "" : states[question.state];
    const answer = JSON.parse(call(JSON.stringify({ ...question, state })));
    states.push(answer.state);
    yield answer;
  }
}
