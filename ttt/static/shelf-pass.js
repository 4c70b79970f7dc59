/* Built from frontend/. Do not edit. */
"use strict";(()=>{var o="ttt:shelf-pass",s="?shelf-pass=",e=({pass:t})=>typeof t=="string";function a(){if(parent===window||!location.search.startsWith(s))return;stop();let t=location.search.slice(s.length);localStorage.setItem(o,JSON.stringify({pass:t,v:1}))}})();
