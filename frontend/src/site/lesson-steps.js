// The folds and turns of a page that stands alone.
import { connectSteps } from "./course/steps.js";

connectSteps();
