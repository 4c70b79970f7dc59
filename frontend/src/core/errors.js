/** A fault in what the teacher gave or asked for. Its message is for them to read. */
export class InputError extends Error {}
