// Generated from this crate's types by `UPDATE_DECLARATIONS=1 cargo test -p tower-messages`.

export type SavedTower = {
/**
 * How much thinner than the standard each block is, in thousandths.
 */
thinness: Array<number>,
/**
 * The blocks in each layer's three slots, from the table up.
 */
layers: Array<[number | null, number | null, number | null]>,
/**
 * The block that is out of the tower, or is being laid.
 */
held: number | null, motion: Motion, };

export type Motion = {
/**
 * Each block's centre and quaternion, in 100,000ths; empty until the tower is touched.
 */
poses: Array<number>, resting: boolean,
/**
 * The block that was last handled.
 */
touched: number | null, };

export type Mode = "Locked" | "Choose" | "Hold" | "Lay" | "Fall";

export type SceneState = { mode: Mode,
/**
 * The tower's height, in layers.
 */
height: number, chosen: number | null,
/**
 * The slot that the held block is over.
 */
slot: number,
/**
 * The free slots while a block is out, and otherwise the blocks in the chosen one's layer.
 */
free: Array<number>,
/**
 * The blocks that may not be taken.
 */
barred: Array<number>, };

export type SceneCommand = { "type": "Knock", block: number, } | { "type": "Pull", block: number, } | { "type": "Release" } | { "type": "Rotate", quarters: number, } | { "type": "SelectNext", direction: number, };

export type SceneEvent = "Ready" | "Failed" | { "Tapped": number } | { "Selected": number } | { "Knocked": number } | "Grabbed" | "Released" | { "Moved": Motion } | { "Out": number } | { "Aimed": number } | { "Lay": number } | "Touchdown" | "Fell" | "Rested";

export type PhysicsCommand = { "Load": { thinness: Array<number>, layers: Array<[number | null, number | null, number | null]>, poses: Array<number>, } } | { "Wake": number | null } | "Fall" | { "Knock": { block: number, direction: number, } } | { "Pull": { block: number, direction: number, } } | { "Grab": number } | { "Drag": { along: number, across: number, } } | "Release" | { "Lay": number };

export type PhysicsFrame = { event: PhysicsEvent | null, resting: boolean,
/**
 * How many commands have been applied, so that the scene can tell whether any is still on its way.
 */
applied: number,
/**
 * Each block's centre and quaternion, in 100,000ths.
 */
poses: Array<number>,
/**
 * The poses of the three slots in the layer that is being built.
 */
slots: Array<number>, feedback: Feedback, };

export type PhysicsEvent = { "type": "Knocked", "value": number } | { "type": "Out", "value": number } | { "type": "Fell" } | { "type": "Rested" };

export type Feedback = {
/**
 * How far the dragged block trails the finger.
 */
strain: number,
/**
 * How fast the dragged block slides.
 */
slip: number,
/**
 * The most speed that any block lost to a blow.
 */
clatter: number, };
