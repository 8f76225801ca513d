// The table of features, whose tabs and menu items come in this order. To remove one, delete its folder and its line.
import "./practise/entry";
import "./my-code/entry";
import "./homework/entry";
import "./compare/entry";
import "./solutions/entry";
import "./lessons/entry";
import "./share/entry";
import "./handouts/entry";
