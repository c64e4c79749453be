// Does the slow jobs of src/data/jobs.rs. Its first message is the compiled app.
import { initSync, work } from "./parlour.js";

onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
  } else {
    postMessage(work(data[0], data[1]));
  }
};
