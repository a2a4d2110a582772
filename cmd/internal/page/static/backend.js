// The page's only door to the outside: the HTTP API of `halfcourt play`. types.js has the interface.
/** @import {Backend} from "./types.js" */
