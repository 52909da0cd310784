<#import "/layout.ftlh" as layout>
<#import "/parts/answer.ftlh" as answer>
<#import "/parts/steps.ftlh" as steps>
<#import "/parts/exhibit.ftlh" as exhibit>
<#import "/parts/appendix.ftlh" as appendix>
<#import "/embed/control.ftlh" as embed>
<#import "/calculator/calculator.ftlh" as live>
<#assign head><script type="application/ld+json">${dataset}</script>
<script defer src="${root}assets/js/folds.js"></script></#assign>
<#function grouped id><#return report.exhibits?filter(each -> each.group == id)></#function>
<#macro group id title>
<#list grouped(id)>
<section id="${id}" class="group">
<h2>${title}</h2>
<#items as each>
<#if each.folded><details class="fold"><summary>${each.title}</summary></#if><@exhibit.section each/><#if each.folded></details></#if>
</#items>
</section>
</#list>
</#macro>
<@layout.frame head>
<header class="lead report-lead">
<#list trail><nav class="trail" aria-label="Breadcrumb"><#items as link><a href="${link.href}">${link.title}</a></#items></nav></#list>
<h1>${report.title}</h1>
<#if report.description?has_content><p>${report.description}</p></#if>
</header>
<section id="answer" aria-label="The answer">
<@answer.block report.answer/>
</section>
<#if calculator??><@live.block calculator/></#if>
<#list neighbours>
<nav class="neighbours" aria-label="Neighbouring scenarios">
<#items as axis>
<p class="choices"><span>${axis.title}</span><#list axis.links as link> <a href="${link.href}"<#if link.current> aria-current="page"</#if>>${link.title}</a></#list></p>
</#items>
</nav>
</#list>
<div class="report">
<nav class="contents" aria-label="On this page">
<#list grouped("") as each><a href="#${each.id}">${each.title}</a></#list>
<#if report.working.sections?has_content><a href="#steps">The arithmetic</a></#if>
<#if grouped("what-ifs")?has_content><a href="#what-ifs">What if</a></#if>
<#if grouped("in-detail")?has_content><a href="#in-detail">In detail</a></#if>
<#if report.notes?has_content><a href="#notes">What it leaves out</a></#if>
<#if report.questions?has_content><a href="#questions">Common questions</a></#if>
<#if related?has_content><a href="#related">Related scenarios</a></#if>
<a href="#disclosure">Disclosure</a>
<a href="#sources">Sources and data</a>
<#if embedding?? && embedding.parts?has_content><a href="#embed">Embed</a></#if>
</nav>
<div class="sections">
<#list grouped("") as each><@exhibit.section each/></#list>
<#if report.working.sections?has_content>
<section id="steps">
<h2>The arithmetic, step by step</h2>
<@steps.block report.working/>
</section>
</#if>
<@group "what-ifs" "What if"/>
<@group "in-detail" "In detail"/>
<@appendix.block report related downloads/>
<#if embedding??><@embed.control embedding/></#if>
</div>
</div>
</@layout.frame>
