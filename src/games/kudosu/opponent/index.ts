import { seeing } from "../../../opponent/lookahead.js";
import { tabledOpponent } from "../../../opponent/solved/opponents.js";
import { kudosuModel } from "./model.js";

export default tabledOpponent({
  setups: ["kudosu"],
  levels: () => ({ easy: seeing(2, { heedsReplies: 0.3 }), medium: seeing(3) }),
  modelOf: kudosuModel,
});
