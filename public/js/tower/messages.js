// Reads the JSON that the app and the physics send to the scene, and throws if it isn't what Rust defines.
// `tsc` holds each check here to the declarations that are generated from the `tower-messages` crate.

/** @import { Feedback, Mode, Motion, PhysicsEvent, PhysicsFrame } from 'tower-messages' */
/** @import { SavedTower, SceneCommand, SceneState } from 'tower-messages' */

/**
 * Whether a value is a `T`. The `exactly` property is never set: it makes `tsc` refuse a wider or narrower check.
 * @template T
 * @typedef {((value: any) => boolean) & { exactly?: (value: T) => T }} Check
 */
/**
 * @template T
 * @typedef {{ [Field in keyof T]: Check<T[Field]> }} Fields
 */

/** @type {Check<number>} */
const number = (value) => typeof value === 'number';
/** @type {Check<boolean>} */
const boolean = (value) => typeof value === 'boolean';
/** @type {<T>(check: Check<T>) => Check<T | null>} */
const nullable = (check) => (value) => value === null || check(value);
/** @type {<T>(check: Check<T>) => Check<T[]>} */
const array = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {<T>(check: Check<T>) => Check<[T, T, T]>} */
const triple = (check) => (value) => array(check)(value) && value.length === 3;

/** @type {(value: any, fields: object) => boolean} */
const hasOnly = (value, fields) =>
  Object.keys(value ?? {}).length === Object.keys(fields).length &&
  Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {<T>(fields: Fields<NoInfer<T>>) => Check<T>} */
const struct = (fields) => (value) => hasOnly(value, fields);
/** @type {<T extends string>(names: Record<NoInfer<T>, true>) => Check<T>} */
const oneOf = (names) => (value) => Object.keys(names).includes(value);
/** @type {<T extends { type: string }>(variants: NoInfer<{ [V in T as V['type']]: Fields<Omit<V, 'type'>> }>) => Check<T>} */
const tagged = (variants) => (value) =>
  Object.entries(variants).some(([name, fields]) =>
    hasOnly(value, { .../** @type {object} */ (fields), type: () => value.type === name }),
  );

/** @type {Check<Motion>} */
const motion = struct({ poses: array(number), resting: boolean, touched: nullable(number) });
/** @type {Check<SavedTower>} */
const savedTower = struct({
  thinness: array(number),
  layers: array(triple(nullable(number))),
  held: nullable(number),
  motion,
});
/** @type {Check<Mode>} */
const mode = oneOf({ Locked: true, Choose: true, Hold: true, Lay: true, Fall: true });
/** @type {Check<SceneState>} */
const sceneState = struct({
  mode,
  height: number,
  chosen: nullable(number),
  slot: number,
  free: array(number),
  barred: array(number),
});
/** @type {Check<SceneCommand>} */
const sceneCommand = tagged({
  Knock: { block: number },
  Pull: { block: number },
  Release: {},
  Rotate: { quarters: number },
  SelectNext: { direction: number },
});
/** @type {Check<PhysicsEvent>} */
const physicsEvent = tagged({ Knocked: { value: number }, Out: { value: number }, Fell: {}, Rested: {} });
/** @type {Check<Feedback>} */
const feedback = struct({ strain: number, slip: number, clatter: number });
/** @type {Check<PhysicsFrame>} */
const physicsFrame = struct({
  event: nullable(physicsEvent),
  resting: boolean,
  applied: number,
  poses: array(number),
  slots: array(number),
  feedback,
});

/** @type {<T>(name: string, check: Check<T>) => (text?: string) => T} */
const parser = (name, check) => (text) => {
  const message = JSON.parse(`${text}`);
  if (!check(message)) throw new TypeError(`unreadable ${name}: ${text}`);
  return message;
};

export const parseSavedTower = parser('saved tower', savedTower);
export const parseSceneState = parser('scene state', sceneState);
export const parseSceneCommand = parser('scene command', sceneCommand);
export const parsePhysicsFrame = parser('physics frame', physicsFrame);
