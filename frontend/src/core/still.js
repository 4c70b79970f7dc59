/** The front end of a widget that is only to be looked at. */
export function mountStill() {}
