// The statements that the prices are fitted on. Each is run 40 times, in a function with these names round it.
import { pretokenise } from '../../tools/build/pretokenise.ts';
import type { Workload } from './workload.ts';

const names = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => prefix + i.toString(36));

const OUTER =
  `var near=1,${names('v', 30).map((name) => `${name}=1`)},far=1,list=[1,2,3],long=new Array(60).fill(1),
bytes=new Uint8Array(8),words=new Int32Array(200),other=new Int32Array(200),text="0123456789".repeat(10),
wide={${names('f', 20).map((name) => `${name}:1`)}},heir=new(class{k(){return 1}}),o={x:1,y:2.5,p:{q:1},m(){return 1},n(a){return a}};
function none(){return 1}function one(a){return a}function four(a,b,c,d){return a}function block(a){a=1}
function early(a){if(a)return 1;a=a+1;a=a*2+a;a=a-3;return a}function late(a){a=1;return a}
function locals(){var a,b,c,d,e,f}function Thing(a){this.x=a}
var arrow=a=>a,deep=(()=>()=>()=>()=>near)()()(),deeper=(()=>()=>()=>()=>()=>()=>near)()()()()(),
maker=(()=>()=>()=>()=>a=>a)()()(),bound=one.bind(void 0,1),least=Math.min.bind(void 0,1),floor=Math.floor,most=Math.max;`.replaceAll(
    '\n',
    '',
  );

const STATEMENTS = String.raw`
a ¦ a=b ¦ a=1 ¦ a=12345 ¦ a=123456789 ¦ a=1e6 ¦ a=.5 ¦ a=!0 ¦ a=null ¦ a=void 0 ¦ a=this ¦ a="" ¦ a="a longer piece of text"
a=b+1 ¦ a=b+c ¦ a=b*c-b ¦ a=b/c ¦ a=x*x+x ¦ a=b%c ¦ a=b<<2|c&7 ¦ a=b>>>1 ¦ a=b<c ¦ a=b===c ¦ a=b!==c ¦ a=b<=c ¦ a=x*1e3|0
a=(b+c)*(b-c) ¦ a=((b+1)) ¦ a=-b ¦ a=!b ¦ a=~b ¦ a="number"==typeof b ¦ a++ ¦ --a ¦ a+=b ¦ a|=4 ¦ a=b,b=c,c=b ¦ a=b=c
a=near ¦ a=far ¦ far=near+far ¦ a=vf ¦ a=aLongerName ¦ a=run ¦ a=Math ¦ a=isFinite ¦ a=isFinite(b) ¦ a=1/0
b&&a++ ¦ z&&a++ ¦ z&&(a=b*c+b*c-1,a=one(a,o.x)) ¦ a=b||c ¦ a=z||c ¦ a=b?c:1 ¦ a=z?b+c*2+near:1 ¦ a=b>z&&c>z&&b<9 ¦ a=z??b
if(b)a=1 ¦ if(z)a=1 ¦ if(z)a=b+c*list[2]+o.p.q ¦ if(z){a=b+c*list[2]+o.p.q;a=b+c} ¦ if(b)a=1;else a=2 ¦ if(b){a=1}else{a=2;b=3}
if(z){a=12345+23456+100+7+0} ¦ if(z){a="some text"+"more of it"+"x"} ¦ if(z){a=aLongerName+aLongerName+aLongerName}
if(z){if(a)return;else for(var q;;)break;a=typeof this} ¦ if(z){a=a===b&&a>=c||a<<b!==c} ¦ if(z){a=((((a))))[[[a]]]}
if(z)a="some text"+"x" ¦ if(z)return ¦ var d ¦ var d=b ¦ var d=1,e=2,g=3 ¦ try{a=1}catch(e){a=2}
for(a=0;a<5;a++); ¦ for(a=0;a<1;a++); ¦ for(a=0;a<0;a++){b=b+c*2} ¦ for(a=0;a<5;a++){if(a)break;b=b+c*2-c-c} ¦ for(a=4;a--;)b=2
a=5;while(a)a-- ¦ a=5;do{a--}while(a) ¦ for(a=0;a<4;a++){if(b)continue;b=c+c+c}
switch(b){case 1:a=1;break;case 2:a=2;break;case 3:a=c+c;break;default:a=4}
a=o.x ¦ a=o.p.q ¦ o.x=b ¦ o.x+=1 ¦ a=wide.f0 ¦ a=wide.fj ¦ a=o.x*o.y+o.p.q ¦ heir.k() ¦ a=heir.k ¦ a=wide[s]
a=list[0] ¦ a=list[2] ¦ a=long[20] ¦ a=long[59] ¦ list[1]=b ¦ a=words[5] ¦ a=words[b+c] ¦ words[5]=b ¦ words[b]+=c ¦ bytes[b]=bytes[c] ¦ a=text[5]
a=list.length ¦ a=long.length ¦ a=words.length ¦ a=s.length ¦ a=s.charCodeAt(1) ¦ list.push(1),list.pop() ¦ a=words.subarray(1,5)
a=Math.PI ¦ a=Math.abs(b) ¦ a=Math.floor(x+.5) ¦ a=Math.min(b,c) ¦ a=Math.max(0,Math.min(b,c)) ¦ a=Math.sqrt(x) ¦ a=Math.sqrt(12345) ¦ a=Math.sin(x) ¦ a=Math.cos(x) ¦ a=Math.pow(x,x) ¦ a=Math.exp(x)
none() ¦ none(a,b,c) ¦ one(b) ¦ one() ¦ four(a,b,c,x) ¦ four(a) ¦ block(b) ¦ early(1) ¦ early(0) ¦ late(b) ¦ locals() ¦ arrow(b) ¦ o.m() ¦ o.n(b) ¦ deep() ¦ deeper() ¦ bound() ¦ least(b) ¦ a=floor(x) ¦ a=most(b,c) ¦ a=floor(b*x+.5)
a=function(){return 1} ¦ a=()=>1 ¦ a=(a,b,c,d)=>1 ¦ a=function(a,b){a=b+1;b=a*2;return a+b} ¦ a=a=>a+b*c+b*c ¦ maker() ¦ (()=>{a=1})()
a={} ¦ a={x:b} ¦ a={x:b,y:c,p:1,m:2,n:3,q:4} ¦ a=[] ¦ a=[b,c,x] ¦ a=[1,2,3,4,5,6,7,8] ¦ a=new Thing(b) ¦ a=Object.keys(o)
a=new Uint8Array(8) ¦ a=new Float64Array(3) ¦ a=new Int32Array(list) ¦ words.fill(0) ¦ bytes.fill(0) ¦ words.set(other) ¦ words.set(list) ¦ long.fill(1)
list.forEach(one) ¦ a=list.map(one) ¦ a=long.map(one) ¦ a=list.some(a=>a>5) ¦ a=list.filter(one) ¦ a=list.reduce(four,0) ¦ a=words.indexOf(2) ¦ list.unshift(1),list.shift() ¦ long.push(long.shift()) ¦ a=text.split("5") ¦ a=long.indexOf(2) ¦ a=list.indexOf(3)
a=list.slice(1) ¦ a=long.slice(0) ¦ a=list.concat(list) ¦ a=long.concat(list) ¦ a=text.slice(1) ¦ a=Object.keys(wide)
a="x"+s ¦ a="at "+b+" mm" ¦ a="x"+text ¦ a=list.join(" ") ¦ a=long.join(" ") ¦ a=E.CRC32(text) ¦ a=String.fromCharCode.apply(void 0,bytes) ¦ a=String.fromCharCode.apply(void 0,long) ¦ a=JSON.stringify(long) ¦ a=JSON.parse("[1,2,3,4,5,6,7,8]")
`;

/** And these among global variables, as typed code is. */
const GLOBAL_STATEMENTS = 'a ¦ a=b ¦ a=b+c*b ¦ a++ ¦ if(b<c)a=1';

const listOf = (statements: string): string[] => statements.trim().split(/ ¦ |\n/);
const repeated = (statement: string): string => `for(var i=0;i<5;i++){${`${statement};`.repeat(8)}}`;

function inFunction(statement: string): Workload[] {
  const code = `var run=(function(){${OUTER}return function(a,b,c,x,z,s,aLongerName){${repeated(statement)}}})()`;
  const run = { code: 'run(1,2,3,1.5,0,"f4",1)' };
  return [
    { name: statement, scripts: [{ code }, run] },
    { name: `${statement}, pretokenised`, scripts: [{ code, image: pretokenise(code).image }, run] },
  ];
}

function amongGlobals(statement: string): Workload {
  return { name: `${statement}, global`, scripts: [{ code: 'var a=1,b=2,c=3' }, { code: repeated(statement) }] };
}

// The global ones come first, since each built-in class that is used stays in the root scope and lengthens it.
export const SAMPLES = [...listOf(GLOBAL_STATEMENTS).map(amongGlobals), ...listOf(STATEMENTS).flatMap(inFunction)];
