import { render } from "preact";
import { BUILT_IN_GAMES } from "../../games/list.js";
import { App } from "./app.js";
import { loadGames } from "./games/known-games.js";
import { connect } from "./link/connection.js";
import { growWoods } from "./look/grain.js";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/box.css";
import "./styles/cues.css";
import "./styles/pieces.css";
import "./styles/tools.css";
import "./styles/panels.css";
import "./styles/screens.css";

void loadGames(BUILT_IN_GAMES).then(() => {
  connect();
  render(<App />, document.getElementById("app") ?? document.body);
  return growWoods();
});
