<#import "/layout.ftlh" as layout>
<#import "/parts/scenarios.ftlh" as scenarios>
<#import "/parts/cautions.ftlh" as cautions>
<#import "/parts/grid.ftlh" as grids>
<#import "/parts/pages.ftlh" as pageList>
<#import "/parts/own-job.ftlh" as own>
<@layout.frame>
<header class="lead hero">
<h1>${heading}</h1>
<p>${page.description}</p>
</header>
<#if ownJob??><@own.form ownJob/></#if>
<p class="tally">${tally}</p>
<section aria-label="Featured answers">
<ul class="cards">
<#list featured as each>
<li>
<h2><a href="${each.href}">${each.title}</a></h2>
<p class="card-figure"><#if each.verdict?has_content><b>${each.verdict}</b> <small>${each.caption}: ${each.figure}<#else><b>${each.figure}</b> <small>${each.caption}</#if><@scenarios.flag each/></small></p>
<p class="card-where">${each.where}<@cautions.of each/></p>
</li>
</#list>
</ul>
</section>
<#if matrix??>
<section>
<h2>${matrix.title}</h2>
<p class="intro">${matrix.caption}. Each figure leads to its arithmetic.<#if matrix.ties?has_content> ${matrix.ties}</#if></p>
<div class="multiples">
<#list matrix.grids as grid>
<div><#if grid.title != matrix.caption><h3>${grid.title}</h3></#if><@grids.table grid true/></div>
</#list>
</div>
<p class="rest"><a href="${matrix.href}">All ${matrix.count} in detail</a></p>
</section>
</#if>
<section>
<h2>What do you need to know?</h2>
<ul class="tiles">
<#list kinds as kind>
<li><a href="${kind.href}">${kind.question}</a> <span>${kind.name} · ${kind.count} scenario<#if kind.count != 1>s</#if></span></li>
</#list>
</ul>
</section>
<#if guides?has_content>
<section>
<h2>Guides</h2>
<#assign mostGuides = 12>
<@pageList.tiles guides[0..*mostGuides]/>
<#if guides?size gt mostGuides><p class="rest"><a href="guides/index.html">All ${guides?size} guides</a></p></#if>
</section>
</#if>
<#if body?has_content><section class="prose">${body}</section></#if>
</@layout.frame>
