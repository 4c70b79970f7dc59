// The folds and turns of a page that stands alone.
import { foldSkippedSteps } from "./course/skipped.js";
import { connectSteps } from "./course/steps.js";

foldSkippedSteps();
connectSteps();
