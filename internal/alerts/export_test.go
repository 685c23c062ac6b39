package alerts

// KindOfEvent is for tests that need a whole lobby, which imports this package.
var KindOfEvent = kindOfEvent
